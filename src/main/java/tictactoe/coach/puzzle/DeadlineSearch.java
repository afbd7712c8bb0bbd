package tictactoe.coach.puzzle;

import static tictactoe.coach.puzzle.Workboard.NO_CELL;

import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;

/**
 * Decides whether a side wins within so many of its own moves. A win is shown against every defence, so it holds under
 * all rules. The attacker's moves are left out only where counting windows shows that they come too late.
 */
final class DeadlineSearch {
    enum Scope {
        /** The attacker plays only fours and open threes. A win is a win, but some are missed. */
        THREATS,
        /** The answer is exact. */
        ALL_MOVES
    }

    private static final int TABLE_SIZE = 1 << 16;

    /** Listing all moves costs about one node for so many cells. */
    private static final int CELLS_PER_NODE = 16;

    private final Workboard board;
    private final Threats threats;
    private final long[] knownKeys = new long[TABLE_SIZE];
    private final int[] knownMoves = new int[TABLE_SIZE];

    DeadlineSearch(Workboard board) {
        this.board = board;
        this.threats = new Threats(board);
    }

    /** A move with which the mover wins within so many moves, or {@link Workboard#NO_CELL}. */
    int attack(int moves, Scope scope, Budget budget) {
        int move = moves == 0 ? NO_CELL : board.winningCell(board.mover());
        // Threats are few, so a long win by threats is found sooner than a short one is ruled out.
        if (move == NO_CELL && moves > 4 && scope == Scope.ALL_MOVES) {
            move = attack(moves, Scope.THREATS, budget);
        }
        for (int within = 2; within <= moves && move == NO_CELL; within++) {
            move = within < 4 ? search(within, scope, budget) : recall(within, scope, budget);
        }
        return move;
    }

    private int recall(int moves, Scope scope, Budget budget) {
        long key = board.key() ^ Dice.mix(2L * moves + scope.ordinal());
        int slot = (int) key & (TABLE_SIZE - 1);
        if (knownKeys[slot] != key) {
            knownMoves[slot] = search(moves, scope, budget);
            knownKeys[slot] = key;
        }
        return knownMoves[slot];
    }

    private int search(int moves, Scope scope, Budget budget) {
        for (int cell : attacks(moves, scope, budget)) {
            budget.spend();
            if (board.isLegal(cell)) {
                board.play(cell);
                boolean wins = (scope == Scope.ALL_MOVES || isThreatened()) && loses(moves - 1, scope, budget);
                board.undo();
                if (wins) {
                    return cell;
                }
            }
        }
        return NO_CELL;
    }

    private int[] attacks(int moves, Scope scope, Budget budget) {
        int forced = board.winningCell(board.waiter());
        if (forced != NO_CELL) {
            return new int[] {forced};
        }
        if (scope == Scope.THREATS || moves == 2 || (moves == 3 && !threats.quietMoveMayWinInThree())) {
            return threats.within(moves);
        }
        budget.spend(board.cellCount() / CELLS_PER_NODE);
        return board.isFree(board.waiter()) && board.mover().isHopeless(moves)
                ? new int[0]
                : Choices.of(board, moves, moves - 1);
    }

    private boolean isThreatened() {
        return board.waiter().count(1) > 0 || threats.mayWinInTwo(board.waiter(), board.mover());
    }

    /** Whether the mover loses within so many of the other side's moves. Having no move is a draw. */
    boolean loses(int moves, Scope scope, Budget budget) {
        return escape(moves, scope, budget) == NO_CELL && board.anyMove() != NO_CELL;
    }

    /** A move after which the other side has no win within so many moves, or {@link Workboard#NO_CELL}. */
    int escape(int moves, Scope scope, Budget budget) {
        int win = board.winningCell(board.mover());
        if (win != NO_CELL) {
            return win;
        }
        int forced = board.winningCell(board.waiter());
        if (forced != NO_CELL) {
            return holds(forced, moves, scope, budget) ? forced : moves == 0 ? board.anyMove() : NO_CELL;
        }
        int likely = moves <= 3 || scope == Scope.THREATS ? threats.likelyDefence() : NO_CELL;
        if (likely != NO_CELL && holds(likely, moves, scope, budget)) {
            return likely;
        }
        budget.spend(board.cellCount() / CELLS_PER_NODE);
        for (int cell : Choices.of(board, moves, moves)) {
            if (cell != likely && holds(cell, moves, scope, budget)) {
                return cell;
            }
        }
        return NO_CELL;
    }

    private boolean holds(int defence, int moves, Scope scope, Budget budget) {
        budget.spend();
        if (!board.isLegal(defence)) {
            return false;
        }
        board.play(defence);
        boolean holds = attack(moves, scope, budget) == NO_CELL;
        board.undo();
        return holds;
    }
}
