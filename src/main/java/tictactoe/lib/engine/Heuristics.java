package tictactoe.lib.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/** What the levels that do not search can see in an unfinished position. Every move that it names is legal. */
final class Heuristics {
    private final Board board;
    private final Position position;

    Heuristics(Board board) {
        this.board = board;
        position = Position.of(board);
    }

    Mark mover() {
        return board.toMove();
    }

    /** Completes a line, blocks one, or opens near the centre. */
    Optional<Cell> obviousMove(SplitMix64 rng) {
        List<Cell> moves = board.markCount() == 0
                ? Tactics.centralCells(board.rules())
                : Grid.cells(Tactics.forcedMoves(position, Threat.FIVE));
        return moves.isEmpty() ? Optional.empty() : Optional.of(rng.pick(moves));
    }

    /** Where a side would make two fours at once, as from an open three. */
    List<Cell> forks(Mark mark) {
        List<Integer> forks = Tactics.cells(position, mark.ordinal(), Threat.DOUBLE_FOUR);
        forks.removeIf(position::isForbidden);
        return Grid.cells(forks);
    }

    /** The first move of a win by continuous fours, if the first one found takes at most {@code moves} own moves. */
    Optional<Cell> winByFours(int moves) {
        Optional<Integer> found = Budget.attempt(() -> Optional.of(new VcfSearch(position).find(Budget.unlimited())));
        position.undoTo(board.markCount());
        return found.filter(win -> win != Win.NONE && Win.plies(win) < 2 * moves)
                .map(win -> Grid.cell(Win.move(win)));
    }

    /**
     * The moves that leave no open three unanswered, with their policy scores, the highest first. Call it only when
     * neither side can complete a line. It is never empty.
     */
    Map<Cell, Integer> replies() {
        MoveList moves = new MoveList(position);
        moves.fillForRoot();
        Map<Cell, Integer> replies = new LinkedHashMap<>();
        for (int rank = 0; rank < moves.size(); rank++) {
            replies.put(Grid.cell(moves.cell(rank)), moves.policy(rank));
        }
        return replies;
    }

    /** How much a mark on an empty cell would do for its side's lines. One long line outweighs several short ones. */
    int lineScore(Mark mark, Cell cell) {
        int lineScore = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int pattern = position.pattern(mark.ordinal(), Grid.number(cell), direction);
            lineScore += pattern * pattern;
        }
        return lineScore;
    }

    /**
     * The cells within {@code range} rows and columns of the move that would do most for the opponent. A person looks
     * where the last moves fell, but a level may not depend on the order of the moves, and a line that nobody has
     * answered yet is usually the newest.
     */
    Predicate<Cell> focus(List<Cell> moves, int range) {
        Cell centre =
                best(moves, cell -> lineScore(mover().opponent(), cell), 0).get(0);
        return cell ->
                Math.abs(cell.row() - centre.row()) <= range && Math.abs(cell.column() - centre.column()) <= range;
    }

    boolean isBeside(Cell cell, Mark mark) {
        return Stream.of(Direction.values())
                .anyMatch(direction ->
                        board.at(cell.step(direction, 1)) == mark || board.at(cell.step(direction, -1)) == mark);
    }

    /** The cells that pass a test, or all of them if none does. */
    static List<Cell> preferring(List<Cell> cells, Predicate<Cell> test) {
        List<Cell> passed = cells.stream().filter(test).toList();
        return passed.isEmpty() ? cells : passed;
    }

    /** The cells whose score is at most {@code margin} below the best one's. */
    static List<Cell> best(List<Cell> cells, ToIntFunction<Cell> score, int margin) {
        int best = cells.stream().mapToInt(score).max().orElseThrow();
        return cells.stream()
                .filter(cell -> score.applyAsInt(cell) + margin >= best)
                .toList();
    }
}
