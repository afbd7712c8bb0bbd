package tictactoe.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position: which cell holds which mark. Immutable; {@link #play} returns the next position. */
public final class Board {
    private final Rules rules;
    private final Rule rule;
    private final @Nullable Mark[] marks;
    private final int markCount;
    private final int moveCount;
    private final List<Cell> recentMoves;
    private final Mark toMove;
    private final @Nullable Forbidden foul;
    private final Set<Cell> winningCells;
    /** How many of renju's passes in a row led here. Two are a draw. */
    private final int passes;

    /** A position with no move behind it. */
    private Board(Rules rules, Rule rule, @Nullable Mark[] marks, int markCount, Mark toMove, Set<Cell> winningCells) {
        this.rules = rules;
        this.rule = rule;
        this.marks = marks;
        this.markCount = markCount;
        this.moveCount = markCount;
        this.recentMoves = List.of();
        this.toMove = toMove;
        this.foul = null;
        this.winningCells = winningCells;
        this.passes = 0;
    }

    /** The position after a pass. */
    private Board(Board before, int passes) {
        rules = before.rules;
        rule = before.rule;
        marks = before.marks;
        markCount = before.markCount;
        moveCount = before.moveCount;
        recentMoves = List.of();
        toMove = before.toMove.opponent();
        foul = null;
        winningCells = Set.of();
        this.passes = passes;
    }

    /** The position after a move. */
    private Board(Board before, Cell move) {
        rules = before.rules;
        rule = before.rule;
        marks = before.marks.clone();
        marks[indexOf(move, rules)] = before.toMove;
        Optional<Cell> vanishing = before.nextToVanish();
        if (vanishing.isPresent()) {
            marks[indexOf(vanishing.get(), rules)] = null;
        }
        markCount = before.markCount + (vanishing.isPresent() ? 0 : 1);
        moveCount = before.moveCount + 1;
        recentMoves = rule.movesRemembered() == 0 ? List.of() : before.recentMovesAfter(move);
        toMove = before.toMove.opponent();
        foul = before.forbidden(move).orElse(null);
        winningCells = rule.linesThrough(this, move);
        passes = 0;
    }

    private List<Cell> recentMovesAfter(Cell move) {
        List<Cell> moves = new ArrayList<>(recentMoves);
        moves.add(move);
        return List.copyOf(moves.subList(Math.max(0, moves.size() - rule.movesRemembered()), moves.size()));
    }

    /** The empty board, with X to move. */
    public static Board init(Rules rules) {
        return init(rules, Variant.FREESTYLE);
    }

    public static Board init(Rules rules, Variant variant) {
        return init(rules, (Rule) variant);
    }

    /** Throws IllegalArgumentException unless the rule {@link Rule#fits} the size and the win length. */
    public static Board init(Rules rules, Rule rule) {
        require(rule.fits(rules), "The rules do not fit ", rule);
        return new Board(rules, rule, new Mark[rules.cellCount()], 0, Mark.X, Set.of());
    }

    /**
     * A position that no game need reach, such as a book's problem.
     *
     * @throws IllegalArgumentException if a mark is off the board, or both sides have a line
     */
    public static Board setUp(Rules rules, Variant variant, Map<Cell, Mark> marks, Mark toMove) {
        @Nullable Mark[] placed = init(rules, variant).marks;
        marks.forEach((cell, mark) -> {
            require(rules.contains(cell), "Off the board: ", cell);
            placed[indexOf(cell, rules)] = mark;
        });
        Set<Cell> lines = Runs.allWinning(new Board(rules, variant, placed, marks.size(), toMove, Set.of()));
        require(lines.stream().map(marks::get).distinct().count() < 2, "Both sides have a line: ", lines);
        return new Board(rules, variant, placed, marks.size(), toMove, lines);
    }

    public Rules rules() {
        return rules;
    }

    public Rule rule() {
        return rule;
    }

    /** The rule, for code that knows only gomoku. Throws IllegalStateException for a twist, which it would misjudge. */
    public Variant variant() {
        if (rule instanceof Variant variant) {
            return variant;
        }
        throw new IllegalStateException("No variant of gomoku: " + rule.id());
    }

    /** The mark on a cell, or null if the cell is empty or off the board. */
    public @Nullable Mark at(Cell cell) {
        return rules.contains(cell) ? marks[indexOf(cell, rules)] : null;
    }

    /** Whether a cell is on the board and holds no mark. */
    public boolean isFree(Cell cell) {
        return rules.contains(cell) && at(cell) == null;
    }

    public int markCount() {
        return markCount;
    }

    /** How many marks have been placed, also those that have vanished. */
    public int moveCount() {
        return moveCount;
    }

    /** The latest moves, as far as they matter to the rule, the oldest first. */
    public List<Cell> recentMoves() {
        return recentMoves;
    }

    /** The mark that the next move will take off the board. */
    public Optional<Cell> nextToVanish() {
        return rule.nextToVanish(this);
    }

    public Mark toMove() {
        return toMove;
    }

    public boolean isFull() {
        return markCount == marks.length;
    }

    /** The empty cells, in reading order. */
    public List<Cell> emptyCells() {
        List<Cell> empty = new ArrayList<>(marks.length - markCount);
        for (Cell cell : rules.cells()) {
            if (isFree(cell)) {
                empty.add(cell);
            }
        }
        return Collections.unmodifiableList(empty);
    }

    /** The empty cells that the rule allows to the side to move, in reading order. */
    public List<Cell> legalCells() {
        return emptyCells().stream()
                .filter(cell -> rule.whyIllegal(this, cell).isEmpty())
                .toList();
    }

    /** The {@link #legalCells}, and last {@link Cell#PASS} where that is allowed. */
    public List<Cell> legalMoves() {
        return mayPass()
                ? Stream.concat(legalCells().stream(), Stream.of(Cell.PASS)).toList()
                : legalCells();
    }

    /** Whether a pass is a legal move: in an unfinished game of renju, after the first three moves. */
    public boolean mayPass() {
        return rule instanceof Variant variant
                && variant.allowsPass(markCount)
                && !outcome().isOver();
    }

    /** Whether a pass is the only legal move, as X has only forbidden cells left. */
    public boolean mustPass() {
        return mayPass()
                && rules.cells().stream()
                        .allMatch(cell -> rule.whyIllegal(this, cell).isPresent());
    }

    /** Whether the other side has just passed, so that a pass would draw. */
    public boolean passWouldDraw() {
        return passes == 1;
    }

    /** Empty if the side to move may take the cell. */
    public Optional<Illegal> whyIllegal(Cell cell) {
        if (outcome().isOver()) {
            return Optional.of(Illegal.GAME_OVER);
        }
        return rules.contains(cell) ? rule.whyIllegal(this, cell) : Optional.of(Illegal.OFF_BOARD);
    }

    /** Why the side to move would lose by taking a free cell; only X in renju can. */
    public Optional<Forbidden> forbidden(Cell cell) {
        return rule instanceof Variant variant ? variant.forbidden(this, cell) : Optional.empty();
    }

    /** The kind of forbidden move that has just lost the game. */
    public Optional<Forbidden> foul() {
        return Optional.ofNullable(foul);
    }

    /** Every cell of every completed line; empty while nobody has one. */
    public Set<Cell> winningCells() {
        return winningCells;
    }

    /** A line counts first. After that, the game is drawn when the rule leaves no move, or by two passes. */
    public Outcome outcome() {
        if (!winningCells.isEmpty()) {
            return Outcome.winFor(
                    rule.winner(requireNonNull(at(winningCells.iterator().next()))));
        }
        if (foul != null) {
            return Outcome.winFor(toMove);
        }
        return passes == 2 || rule.movesLeft(this) == 0 ? Outcome.DRAW : Outcome.IN_PLAY;
    }

    /**
     * The position after the side to move takes a cell. A {@link #forbidden} cell can be taken, and loses.
     *
     * @throws IllegalArgumentException if the move is {@link #whyIllegal illegal} for any other reason
     */
    public Board play(Cell cell) {
        require(whyIllegal(cell).filter(why -> why != Illegal.FORBIDDEN).isEmpty(), "Not a legal move: ", cell);
        return new Board(this, cell);
    }

    /**
     * As {@link #play}, for a move that may be {@link Cell#PASS}. A pass in answer to one draws.
     *
     * @throws IllegalArgumentException also for a pass, unless {@link #mayPass}
     */
    public Board after(Cell move) {
        if (!move.isPass()) {
            return play(move);
        }
        require(mayPass(), "Not a legal move: ", move);
        return new Board(this, passes + 1);
    }

    /** A pass as a record may hold it, which ends nothing. Call only while the game is in play. */
    Board pass() {
        require(!rule.isTwist(), "No passing in ", rule.id());
        return new Board(this, mayPass() ? 1 : 0);
    }

    private static int indexOf(Cell cell, Rules rules) {
        return (cell.row() - 1) * rules.columns() + cell.column() - 1;
    }

    private static void require(boolean holds, String problem, Object subject) {
        if (!holds) {
            throw new IllegalArgumentException(problem + subject);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && rules.equals(board.rules)
                && rule.equals(board.rule)
                && moveCount == board.moveCount
                && recentMoves.equals(board.recentMoves)
                && toMove == board.toMove
                && foul == board.foul
                && passes == board.passes
                && Arrays.equals(marks, board.marks);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The rows from the top, with a slash between them: {@code XO./.X./...}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < marks.length; index++) {
            text.append(index > 0 && index % rules.columns() == 0 ? "/" : "");
            text.append(marks[index] == null ? "." : marks[index]);
        }
        return text.toString();
    }
}
