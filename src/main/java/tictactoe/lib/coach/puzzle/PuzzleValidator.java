package tictactoe.lib.coach.puzzle;

import static tictactoe.lib.engine.mate.MateBoard.NO_CELL;

import java.util.Optional;
import java.util.function.Predicate;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.mate.MateBoard;
import tictactoe.lib.engine.mate.MateSearch;
import tictactoe.lib.engine.mate.MateSearch.Scope;
import tictactoe.lib.engine.mate.MoveGenerator;

/** Decides whether a position makes a puzzle. One that takes too long to decide does not. */
final class PuzzleValidator {
    /** Up to this many cells, every search tries all moves. */
    static final int SMALL_BOARD = 36;

    /** Up to this length no shorter win of any kind exists, on any board. */
    private static final int EXACT_UP_TO = 6;

    private static final long NODES_TO_FIND = 30_000;
    private static final long NODES_TO_RULE_OUT = 100_000;

    private final MateBoard board;
    private final Budget budget;
    private final MateSearch search;
    private final boolean small;

    PuzzleValidator(MateBoard board, Budget budget) {
        this.board = board;
        this.budget = budget;
        search = new MateSearch(board);
        small = board.cellCount() <= SMALL_BOARD;
    }

    /** The fewest moves in which the mover is found to win, or {@code most + 1} if there is no such win. */
    int lengthOfWin(int most) {
        Scope scope = small ? Scope.ALL_MOVES : Scope.THREATS;
        for (int moves = 1; moves <= most; moves++) {
            int within = moves;
            if (isProved(NODES_TO_FIND, part -> search.attack(within, scope, part) != NO_CELL)) {
                return moves;
            }
        }
        return most + 1;
    }

    /** Whether the mover, who wins in {@code moves}, has no shorter win, and has a move that does not win in time. */
    boolean isValid(int moves) {
        boolean mustBlock = moves > 1 && board.opponent().count(1) > 0;
        return (small || !mustBlock)
                && isProved(NODES_TO_RULE_OUT, part -> canGoWrong(moves, part) && hasNoShorterWin(moves, part));
    }

    private boolean hasNoShorterWin(int moves, Budget part) {
        return search.attack(moves - 1, small || moves <= EXACT_UP_TO ? Scope.ALL_MOVES : Scope.THREATS, part)
                == NO_CELL;
    }

    /** Refuting a wrong move here also shows that the player will not wait long for a refutation. */
    private boolean canGoWrong(int moves, Budget part) {
        int[] cells = MoveGenerator.of(board, moves, moves);
        for (int index = cells.length - 1; index >= 0; index--) {
            if (board.isLegal(cells[index])) {
                board.play(cells[index]);
                boolean wins = board.opponent().count(0) > 0 || search.loses(moves - 1, Scope.ALL_MOVES, part);
                board.undo();
                if (!wins) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isProved(long nodes, Predicate<Budget> claim) {
        int moveCount = board.moveCount();
        Optional<Boolean> answer = Budget.attempt(() -> Optional.of(claim.test(budget.part(nodes))));
        board.undoTo(moveCount);
        return answer.orElse(false);
    }
}
