package tictactoe.features.twists;

import java.util.List;
import java.util.Optional;
import tictactoe.core.board.IllegalMoveException;
import tictactoe.core.board.Labels;
import tictactoe.core.board.Notation;
import tictactoe.core.board.TypedMoves;
import tictactoe.features.coach.TwistReason;
import tictactoe.features.live.frame.BoardStyle;
import tictactoe.features.live.frame.Palette;
import tictactoe.lib.format.ColumnParser;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rules;

/** Gravity, or Connect Four: a move is a column. Plain output shows with {@code v} where a mark lands. */
final class GravityPresenter extends TwistPresenter {
    GravityPresenter() {
        super(new Gravity());
    }

    @Override
    public String moveForm(Notation notation) {
        return "twists.gravity.form";
    }

    @Override
    public String exampleMove(Labels labels) {
        return String.valueOf(labels.rules().centre().column());
    }

    @Override
    public String moveName(Cell cell, Labels labels) {
        return labels.language().text("twists.gravity.move", cell.column());
    }

    @Override
    public String titleKey(Rules rules) {
        return key(rules.equals(rule().usualBoard()) ? "title.connect_four" : "title");
    }

    @Override
    public Optional<TypedMoves> readOwnForm(String line, Board board) {
        return ColumnParser.typed(line, board);
    }

    @Override
    public TypedMoves readList(String text, Board board, Notation notation) {
        return ColumnParser.read(text, board, notation);
    }

    @Override
    protected String listProblem(IllegalMoveException illegal) {
        return illegal.item().text().equals("0") && illegal.reason().equals(Optional.of(Illegal.OFF_BOARD))
                ? "moves.column_zero"
                : super.listProblem(illegal);
    }

    @Override
    protected String refusalDetail(Board board, Cell cell, Illegal why, Labels labels) {
        return switch (why) {
            case COLUMN_FULL -> labels.column(cell.column());
            case WOULD_FALL -> labels.cell(pointedAt(board, cell));
            default -> super.refusalDetail(board, cell, why, labels);
        };
    }

    @Override
    public String printCell(Game game, Cell cell) {
        return game.whyIllegal(cell).isEmpty() ? " v " : super.printCell(game, cell);
    }

    @Override
    public Cell pointedAt(Board board, Cell cell) {
        return Gravity.landing(board, cell.column());
    }

    @Override
    public List<BoardStyle> styles(Palette palette, Rules rules) {
        return DiscBoard.sizes(palette);
    }

    /** As marks stay, a quiet move is worth the lines that are open through it. */
    @Override
    public Optional<String> reason(TwistReason move) {
        return move.ending().or(move::threat).or(() -> Optional.of(move.openLines()));
    }
}
