package tictactoe.features.clock;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Ultimate;
import tictactoe.rules.Vanishing;
import tictactoe.rules.Variant;

/**
 * Finds out whether no legal moves, however bad, can complete a line that ends the game. Counting the open lines settles
 * most positions. Near the end a search tries the orders of moves, which a rule such as gravity restricts.
 */
final class DeadPosition {
    private static final int MOST_MOVES_SEARCHED = 24;
    private static final int MOST_POSITIONS_SEARCHED = 5000;

    private final Set<Board> seen = new HashSet<>();

    private DeadPosition() {}

    /** False where a line can be completed, and where that is too far off to tell. */
    static boolean isProved(Board board) {
        return new DeadPosition().isDead(board);
    }

    private boolean isDead(Board board) {
        if (board.outcome().isOver()) {
            return board.winningCells().isEmpty();
        }
        // The first line that is found ends the search, so a position that was seen before had none.
        if (!seen.add(board) || Stream.of(Mark.values()).noneMatch(mark -> hasOpenLine(board, mark))) {
            return true;
        }
        return board.rule().movesLeft(board) <= MOST_MOVES_SEARCHED
                && seen.size() <= MOST_POSITIONS_SEARCHED
                && board.legalMoves().stream().allMatch(move -> isDead(board.after(move)));
    }

    /** True for every line that can be completed, and for some that cannot. */
    private static boolean hasOpenLine(Board board, Mark mark) {
        if (board.rule() instanceof Vanishing) {
            return true;
        }
        if (board.rule() instanceof Ultimate) {
            Predicate<Cell> mayWin = place -> {
                Board small = Ultimate.smallBoard(board, place);
                return small.outcome().winner().map(mark::equals).orElseGet(() -> hasRoom(small, mark, 3));
            };
            return anyLine(Rules.of(3, 3), line -> line.cells().allMatch(mayWin));
        }
        int movesLeft = board.rule().movesLeft(board);
        boolean otherMayPass = board.rule() == Variant.RENJU;
        return hasRoom(board, mark, otherMayPass ? movesLeft : (movesLeft + (board.toMove() == mark ? 1 : 0)) / 2);
    }

    /** Whether a line has none of the other side's marks, takes at most this many moves, and would not be too long. */
    private static boolean hasRoom(Board board, Mark mark, int moves) {
        boolean exact = board.rule() instanceof Variant variant && !variant.overlineWins(mark);
        return anyLine(
                board.rules(),
                line -> line.cells().noneMatch(cell -> board.at(cell) == mark.opponent())
                        && line.cells().filter(board::isFree).count() <= moves
                        && !(exact && (board.at(line.at(-1)) == mark || board.at(line.at(line.length())) == mark)));
    }

    private static boolean anyLine(Rules rules, Predicate<Line> test) {
        return rules.cells().stream()
                .flatMap(first -> Stream.of(Direction.values()).map(way -> new Line(first, way, rules.winLength())))
                .filter(line -> rules.contains(line.at(line.length() - 1)))
                .anyMatch(test);
    }

    private record Line(Cell first, Direction direction, int length) {
        Cell at(int index) {
            return first.step(direction, index);
        }

        Stream<Cell> cells() {
            return IntStream.range(0, length).mapToObj(this::at);
        }
    }
}
