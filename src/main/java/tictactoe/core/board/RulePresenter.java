package tictactoe.core.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.core.game.Result;
import tictactoe.core.text.Language;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/**
 * All that a player sees of one rule: its words, how a move is typed, and how the board is printed. This class is the
 * presenter of tic-tac-toe, and another rule's overrides what it changes. So do its messages: they stand under its key,
 * and one that it lacks is taken from {@code core.rule}.
 */
public class RulePresenter {
    static final String USUAL = "core.rule";

    private final Rule rule;
    private final String key;

    public RulePresenter(Rule rule, String key) {
        this.rule = rule;
        this.key = key;
    }

    public final Rule rule() {
        return rule;
    }

    /** The key of one of its messages. */
    public final String key(String name) {
        return (Language.EN.has(key + "." + name) ? key : USUAL) + "." + name;
    }

    /** What a player usually types for the rule. */
    public final String word(Language language) {
        return language.word(key("word"));
    }

    /** The notation for a player who has chosen none. */
    public Notation usualNotation() {
        return Notation.ROWS;
    }

    /** Whether a player may choose another notation. */
    public boolean takesAnyNotation() {
        return true;
    }

    /** How a move is typed: the key of the messages {@code prompt}, {@code name} and {@code help}. */
    public String moveForm(Notation notation) {
        return Language.key("core.form", notation);
    }

    public String exampleMove(Labels labels) {
        return labels.cell(labels.rules().centre());
    }

    /** A move as the live board names it. Plain output always names the cell, for scripts. */
    public String moveName(Cell cell, Labels labels) {
        return labels.cell(cell);
    }

    /** The key of the game's title on a board. */
    public String titleKey(Rules rules) {
        return key("title");
    }

    /** The moves of a typed line that is in this rule's own form, if it has one. */
    public Optional<TypedMoves> readOwnForm(String line, Board board) {
        return Optional.empty();
    }

    /** A list of moves that follow a position. */
    public TypedMoves readList(String text, Board board, Notation notation) {
        return TypedMoves.read(text, board.rules(), notation);
    }

    /** Why the side to move may not take a cell. */
    public String refusal(Board board, Cell cell, Illegal why, Labels labels) {
        String message = key(Language.key("refusal", why));
        return why == Illegal.OFF_BOARD
                ? labels.language()
                        .text(
                                message,
                                board.rules().rows(),
                                labels.column(1),
                                labels.column(board.rules().columns()),
                                exampleMove(labels))
                : labels.language()
                        .text(message, labels.cell(cell), refusalDetail(board, cell, why, labels), cell.column());
    }

    /** The name of the message that says what is wrong with a move of a list. */
    protected String listProblem(IllegalMoveException illegal) {
        return illegal.reason().map(reason -> Language.key("moves", reason)).orElse("moves.unreadable");
    }

    /** What a refusal names besides the cell: usually the mark on it. */
    protected String refusalDetail(Board board, Cell cell, Illegal why, Labels labels) {
        return String.valueOf(board.at(cell));
    }

    /** The result of a finished game, as a sentence. */
    public String result(Game game, Result.Reason reason, Language language) {
        Mark winner = game.outcome().winner().orElse(Mark.X);
        return language.text(key(Language.key("result", reason)), winner, winner.opponent());
    }

    /** What the last move did besides placing its mark. */
    public Optional<String> effect(Game game, Labels labels) {
        return Optional.empty();
    }

    /** What the side to move has to know that the marks do not show. */
    public Optional<String> outlook(Game game, Labels labels) {
        return Optional.empty();
    }

    /** What someone who sees no board needs besides the marks. */
    public List<String> standing(Game game, Labels labels) {
        return outlook(game, labels).stream().toList();
    }

    /** The board in plain output. The function gives each cell's three characters. */
    public String print(Labels labels, Function<Cell, String> cells) {
        return BoardPrinter.grid(labels, cells);
    }

    /** A cell's three characters in plain output. */
    public String printCell(Game game, Cell cell) {
        return BoardPrinter.cell(game, cell);
    }
}
