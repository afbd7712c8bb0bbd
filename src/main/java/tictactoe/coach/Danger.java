package tictactoe.coach;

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
public record Danger(Mark mark, Kind kind, Cell cell, List<Line> lines) {
    /** The most urgent first. */
    public enum Kind {
        /** The cell completes a line. */
        FOUR,
        /** The cell gives one line two winning cells. */
        OPEN_THREE,
        /** The cell makes two forcing lines. */
        FORK
    }

    /** Both sides' dangers, the most urgent first, and among equals those of the side to move. */
    public static List<Danger> on(Board board) {
        List<Danger> dangers = new ArrayList<>();
        if (!board.outcome().isOver()) {
            dangers.addAll(from(board.toMove(), board));
            dangers.addAll(from(board.toMove().opponent(), board));
        }
        dangers.sort(Comparator.comparing(Danger::kind));
        return dangers;
    }

    static List<Danger> from(Mark mark, Board board) {
        Board turn = Turns.giveTo(mark, board);
        return turn.legalCells().stream()
                .flatMap(cell -> at(turn, cell).stream())
                .toList();
    }

    /** What the side to move threatens on a legal cell. */
    static Optional<Danger> at(Board board, Cell cell) {
        Mark mark = board.toMove();
        List<Line> lines =
                Line.madeBy(board, mark, cell).stream().filter(Line::forces).toList();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Line best = lines.get(0);
        if (best.wins() || best.threats() > 1) {
            return Optional.of(new Danger(mark, best.wins() ? Kind.FOUR : Kind.OPEN_THREE, cell, List.of(best)));
        }
        return lines.size() > 1
                ? Optional.of(new Danger(mark, Kind.FORK, cell, lines.subList(0, 2)))
                : Optional.empty();
    }

    /** The cells by which it is known: the marks of a four or a three, whichever end is played, and a fork's own. */
    public Set<Cell> identity(Board board) {
        return kind == Kind.FORK ? Set.of(cell) : Set.copyOf(lines.get(0).joins(board, mark));
    }

    /** Whether the cell completes a line, and is forbidden to the side that has to block it. */
    public boolean cannotBeBlocked(Board board) {
        return kind == Kind.FOUR && !Turns.mayTake(board, mark.opponent(), cell);
    }

    /** Whether two different cells would then win, of which only one can be blocked. */
    boolean isDoubleThreat() {
        return lines.stream().mapToInt(Line::threats).sum() > 1;
    }
}
