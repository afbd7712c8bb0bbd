package tictactoe.lib.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/**
 * A legal move on the 3x3 board, in the terms that teach the game: centre, corner, edge, block and fork. All of it is
 * read off the position, so a player can check it by looking.
 */
public record Lesson(Board board, Cell move) {
    public enum Place {
        CENTRE,
        CORNER,
        EDGE
    }

    private static final int CELLS = 9;
    private static final List<Window> LINES = Window.all(Rules.of(3, 3));

    public static boolean fits(Board board) {
        return board.rules().cellCount() == CELLS && !board.rule().isTwist();
    }

    public Place place() {
        if (move.row() == 2 && move.column() == 2) {
            return Place.CENTRE;
        }
        return move.row() == 2 || move.column() == 2 ? Place.EDGE : Place.CORNER;
    }

    /** The lines through the cell that a side would complete there. */
    public List<Direction> wins(Mark mark) {
        return linesLacking(1, mark);
    }

    /** The lines through the cell that a side would then need one more mark on. Two of them are a fork. */
    public List<Direction> threats(Mark mark) {
        return linesLacking(2, mark);
    }

    /** How many lines through the cell a side can still complete. */
    public int openLines(Mark mark) {
        return wins(mark).size() + threats(mark).size() + linesLacking(3, mark).size();
    }

    private List<Direction> linesLacking(int marks, Mark mark) {
        List<Direction> lines = new ArrayList<>();
        for (Window line : LINES) {
            if (line.cells().contains(move)
                    && line.isOpenTo(mark, board)
                    && line.emptyCells(board).size() == marks) {
                lines.add(line.direction());
            }
        }
        return lines;
    }

    /**
     * How this move, a threat or a block, forces a fork that wins: both sides' moves in turn, with the fork last. Empty
     * if it does not, or the mover could win at once.
     */
    public List<Cell> forkLine() {
        Mark mover = board.toMove();
        if ((threats(mover).isEmpty() && wins(mover.opponent()).isEmpty())
                || !winningCells(board, mover).isEmpty()) {
            return List.of();
        }
        Board after = board.play(move);
        if (!winningCells(after, mover.opponent()).isEmpty()) {
            return List.of();
        }
        List<Cell> blocks = winningCells(after, mover);
        if (blocks.size() > 1) {
            return List.of(move);
        }
        List<Cell> longest = List.of();
        for (Cell reply : blocks.isEmpty() ? after.emptyCells() : blocks) {
            List<Cell> rest = new Lesson(after, reply).refutation();
            if (rest.isEmpty()) {
                return rest;
            }
            longest = rest.size() > longest.size() ? rest : longest;
        }
        return longest.isEmpty() ? longest : join(List.of(move), longest);
    }

    /** The {@link #forkLine} to the end of the game, where one threat is blocked and the other wins. */
    List<Cell> winningLine() {
        if (!wins(board.toMove()).isEmpty()) {
            return List.of(move);
        }
        List<Cell> line = forkLine();
        Board forked = board;
        for (Cell cell : line) {
            forked = forked.play(cell);
        }
        return line.isEmpty()
                ? line
                : join(line, winningCells(forked, board.toMove()).subList(0, 2));
    }

    /** This move and the opponent's {@link #forkLine} after it. Empty if it allows none. */
    public List<Cell> refutation() {
        List<Cell> answer = shortestForkLine(board.play(move));
        return answer.isEmpty() ? answer : join(List.of(move), answer);
    }

    /** The moves of a position that lose to a fork. */
    public static List<Lesson> traps(Board board) {
        return all(board).stream()
                .filter(lesson -> !lesson.refutation().isEmpty())
                .toList();
    }

    /** Of the {@link #traps}, the one that looks best: it makes a threat, or else lies on the most open lines. */
    public static Optional<Lesson> mostTempting(Board board) {
        return traps(board).stream().max(Comparator.comparingInt(Lesson::appeal));
    }

    private int appeal() {
        return LINES.size() * threats(board.toMove()).size() + openLines(board.toMove());
    }

    /** Whether several corners are free and each loses to a fork, if this is a corner; and so for an edge. */
    public boolean everySuchPlaceLoses() {
        List<Lesson> alike =
                all(board).stream().filter(other -> other.place() == place()).toList();
        return alike.size() > 1
                && alike.stream().noneMatch(other -> other.refutation().isEmpty());
    }

    private static List<Lesson> all(Board board) {
        List<Lesson> lessons = new ArrayList<>();
        for (Cell cell : board.outcome().isOver() ? List.<Cell>of() : board.emptyCells()) {
            lessons.add(new Lesson(board, cell));
        }
        return lessons;
    }

    private static List<Cell> shortestForkLine(Board board) {
        List<Cell> shortest = List.of();
        for (Lesson lesson : all(board)) {
            List<Cell> line = lesson.forkLine();
            if (shortest.isEmpty() || (!line.isEmpty() && line.size() < shortest.size())) {
                shortest = line;
            }
        }
        return shortest;
    }

    private static List<Cell> winningCells(Board board, Mark mark) {
        List<Cell> cells = new ArrayList<>();
        for (Window line : LINES) {
            List<Cell> lacking = line.emptyCells(board);
            if (lacking.size() == 1 && line.isOpenTo(mark, board) && !cells.containsAll(lacking)) {
                cells.addAll(lacking);
            }
        }
        return cells;
    }

    private static List<Cell> join(List<Cell> first, List<Cell> second) {
        List<Cell> line = new ArrayList<>(first);
        line.addAll(second);
        return line;
    }
}
