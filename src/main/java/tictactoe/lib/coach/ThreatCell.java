package tictactoe.lib.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * An empty cell on which a side threatens something.
 *
 * @param lines the forcing lines that its mark would make there, the strongest first
 */
public record ThreatCell(Mark mark, Kind kind, Cell cell, List<LineShape> lines) {
    /** The most urgent first. */
    public enum Kind {
        /** The cell completes a line. */
        FOUR,
        /** The cell gives one line two winning cells. */
        OPEN_THREE,
        /** The cell makes two forcing lines. */
        FORK
    }

    /** Both sides' threats, the most urgent first, and among equals those of the side to move. */
    public static List<ThreatCell> on(Board board) {
        List<ThreatCell> threats = new ArrayList<>();
        if (!board.outcome().isOver()) {
            threats.addAll(from(board.toMove(), board));
            threats.addAll(from(board.toMove().opponent(), board));
        }
        threats.sort(Comparator.comparing(ThreatCell::kind));
        return threats;
    }

    static List<ThreatCell> from(Mark mark, Board board) {
        Board turn = NullMove.giveTo(mark, board);
        return turn.legalCells().stream()
                .flatMap(cell -> at(turn, cell).stream())
                .toList();
    }

    /** What the side to move threatens on a legal cell. */
    static Optional<ThreatCell> at(Board board, Cell cell) {
        Mark mark = board.toMove();
        List<LineShape> lines = LineShape.madeBy(board, mark, cell).stream()
                .filter(LineShape::forces)
                .toList();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        LineShape best = lines.get(0);
        if (best.wins() || best.threats() > 1) {
            return Optional.of(new ThreatCell(mark, best.wins() ? Kind.FOUR : Kind.OPEN_THREE, cell, List.of(best)));
        }
        return lines.size() > 1
                ? Optional.of(new ThreatCell(mark, Kind.FORK, cell, lines.subList(0, 2)))
                : Optional.empty();
    }

    /**
     * Equal for cells of the same threat: the marks of a four or a three, whichever end is played, or a fork's cell.
     */
    public Set<Cell> identity(Board board) {
        return kind == Kind.FORK ? Set.of(cell) : Set.copyOf(lines.get(0).joins(board, mark));
    }

    /** Whether the cell completes a line, and is forbidden to the side that has to block it. */
    public boolean cannotBeBlocked(Board board) {
        return kind == Kind.FOUR && !NullMove.mayTake(board, mark.opponent(), cell);
    }

    /** Whether two different cells would then win, of which only one can be blocked. */
    boolean isDoubleThreat() {
        return lines.stream().mapToInt(LineShape::threats).sum() > 1;
    }
}
