package tictactoe.features.twists;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.core.board.Labels;
import tictactoe.features.coach.TwistReason;
import tictactoe.features.live.frame.BoardScale;
import tictactoe.features.live.frame.BoardStyle;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.RuledBoard;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Ultimate;

/** Ultimate: the small boards by name, who has won them, and where the next move has to go. */
final class UltimatePresenter extends TwistPresenter {
    UltimatePresenter() {
        super(new Ultimate());
    }

    @Override
    public Optional<String> effect(Game game, Labels labels) {
        Cell small = Ultimate.smallBoardOf(game.lastMove().orElseThrow());
        return Ultimate.owner(game.board(), small)
                .map(owner -> labels.language().text("twists.takes_board", owner, name(small, labels)));
    }

    @Override
    public Optional<String> outlook(Game game, Labels labels) {
        if (game.isOver() || game.moveNumber() == 0) {
            return Optional.empty();
        }
        Mark mover = game.board().toMove();
        return Optional.of(Ultimate.sentTo(game.board())
                .map(small -> labels.language().text("twists.sent", mover, nameWithCells(small, labels)))
                .orElse(labels.language().text("twists.free", mover)));
    }

    @Override
    public List<String> standing(Game game, Labels labels) {
        List<String> lines = new ArrayList<>();
        for (Mark mark : Mark.values()) {
            String owned = labels.list(Ultimate.PLACES.stream()
                    .filter(small -> Ultimate.owner(game.board(), small).equals(Optional.of(mark)))
                    .map(small -> name(small, labels)));
            if (!owned.isEmpty()) {
                lines.add(labels.language().text("twists.owns", mark, owned));
            }
        }
        outlook(game, labels).ifPresent(lines::add);
        return lines;
    }

    @Override
    protected String refusalDetail(Board board, Cell cell, Illegal why, Labels labels) {
        return switch (why) {
            case WRONG_SMALL_BOARD -> nameWithCells(Ultimate.sentTo(board).orElseThrow(), labels);
            case SMALL_BOARD_CLOSED -> name(Ultimate.smallBoardOf(cell), labels);
            default -> super.refusalDetail(board, cell, why, labels);
        };
    }

    @Override
    public Optional<String> reason(TwistReason move) {
        Cell small = Ultimate.smallBoardOf(move.cell());
        String here = name(small, move.labels());
        if (move.after().outcome() == Outcome.winFor(move.mover())) {
            return Optional.of(move.text("twists.reason.wins_row", here));
        }
        Mark opponent = move.mover().opponent();
        String sends = Ultimate.sentTo(move.after())
                .map(next -> move.text("twists.reason.sends", opponent, name(next, move.labels())))
                .orElse(move.text("twists.reason.frees", opponent));
        String reason;
        if (Ultimate.owner(move.after(), small).isPresent()) {
            reason = move.text("twists.reason.takes_board", here, sends);
        } else if (move.blocks()) {
            reason = move.text("twists.reason.saves_board", here, sends);
        } else {
            reason = move.newThreats().isEmpty() ? sends : move.text("twists.reason.threatens_board", here, sends);
        }
        return move.ending().or(() -> Optional.of(reason));
    }

    /** Such as "the top left board". */
    private static String name(Cell small, Labels labels) {
        return labels.language().text("twists.board." + small.row() + small.column());
    }

    private static String nameWithCells(Cell small, Labels labels) {
        return labels.language()
                .text(
                        "twists.board.cells",
                        name(small, labels),
                        labels.cell(Ultimate.cellAt(small, new Cell(1, 1))),
                        labels.cell(Ultimate.cellAt(small, new Cell(3, 3))));
    }

    @Override
    public String print(Labels labels, Function<Cell, String> cells) {
        return UltimatePrinter.print(labels, cells);
    }

    @Override
    public String printCell(Game game, Cell cell) {
        return game.board().isFree(cell) ? UltimatePrinter.freeCell(game, cell) : super.printCell(game, cell);
    }

    @Override
    public List<BoardStyle> styles(Palette palette, Rules rules) {
        List<BoardStyle> styles = new ArrayList<>(RuledBoard.sizes(palette, 1));
        styles.add(new RuledBoard(palette, new BoardScale(3, 1, 0, 0)));
        return styles;
    }

    @Override
    public void paint(Canvas canvas) {
        new UltimatePainter(canvas.frame(), canvas.style(), canvas.scene(), canvas.places()).paint(canvas.cells());
    }

    /** To the middle of the small board that has to be played. */
    @Override
    public Cell cursorIn(Board board, Cell cursor) {
        Cell aim = Ultimate.sentTo(board)
                .map(small -> Ultimate.cellAt(small, new Cell(2, 2)))
                .orElse(cursor);
        return board.legalCells().stream()
                .min(Comparator.comparingInt(
                        cell -> Math.abs(cell.row() - aim.row()) + Math.abs(cell.column() - aim.column())))
                .orElse(cursor);
    }
}
