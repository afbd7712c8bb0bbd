package tictactoe.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.position.FourSearch;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Win;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/** What the levels that do not search can see in an unfinished position. Every move that it names is legal. */
final class Glance {
    private final Board board;
    private final Position position;

    Glance(Board board) {
        this.board = board;
        position = Position.of(board);
    }

    Mark mover() {
        return board.toMove();
    }

    /** Completes a line, blocks one, or opens near the centre. */
    Optional<Cell> obviousMove(Dice dice) {
        List<Cell> moves = board.markCount() == 0
                ? Tactics.centralCells(board.rules())
                : cells(Tactics.forcedMoves(position, Threat.FIVE));
        return moves.isEmpty() ? Optional.empty() : Optional.of(dice.pick(moves));
    }

    /** Where a side would make two fours at once, as from an open three. */
    List<Cell> forks(Mark mark) {
        List<Integer> forks = Tactics.cells(position, mark.ordinal(), Threat.DOUBLE_FOUR);
        forks.removeIf(position::isForbidden);
        return cells(forks);
    }

    /** How the first win by fours that it comes upon begins, if that takes at most so many own moves. */
    Optional<Cell> winByFours(int moves) {
        Optional<Integer> found = Budget.attempt(() -> Optional.of(new FourSearch(position).find(Budget.unlimited())));
        position.undoTo(board.markCount());
        return found.filter(win -> win != Win.NONE && Win.plies(win) < 2 * moves)
                .map(win -> Grid.cell(Win.move(win)));
    }

    /**
     * The moves that leave no open three unanswered, with their appeal, the most appealing first. Call it only when neither side
     * can complete a line. It is never empty.
     */
    Map<Cell, Integer> replies() {
        MoveList moves = new MoveList(position);
        moves.fillForRoot();
        Map<Cell, Integer> replies = new LinkedHashMap<>();
        for (int rank = 0; rank < moves.size(); rank++) {
            replies.put(Grid.cell(moves.cell(rank)), moves.appeal(rank));
        }
        return replies;
    }

    /** How much a mark on an empty cell would do for its side's lines. One long line outweighs several short ones. */
    int promise(Mark mark, Cell cell) {
        int promise = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int pattern = position.pattern(mark.ordinal(), Grid.number(cell), direction);
            promise += pattern * pattern;
        }
        return promise;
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

    /** The cells whose worth is at most the slack below the best one's. */
    static List<Cell> best(List<Cell> cells, ToIntFunction<Cell> worth, int slack) {
        int best = cells.stream().mapToInt(worth).max().orElseThrow();
        return cells.stream()
                .filter(cell -> worth.applyAsInt(cell) + slack >= best)
                .toList();
    }

    private static List<Cell> cells(List<Integer> numbers) {
        return numbers.stream().map(Grid::cell).toList();
    }
}
