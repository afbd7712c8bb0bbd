package tictactoe.lib.engine.mate;

import static tictactoe.lib.engine.mate.MateBoard.NO_CELL;
import static tictactoe.lib.engine.mate.MateBoard.PASS;

import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;

/**
 * Decides whether a side wins within a given number of its own moves, as a mate search does in chess. A win is shown
 * against every defence, so it holds under all rules. The attacker's moves are left out only where counting windows
 * shows that they come too late.
 */
public final class MateSearch {
    public enum Scope {
        /** The attacker plays only fours and open threes. A win is a win, but some are missed. */
        THREATS,
        /** The answer is exact. */
        ALL_MOVES
    }

    private static final int TABLE_SIZE = 1 << 16;

    /** Listing all moves costs about one node for this many cells. */
    private static final int CELLS_PER_NODE = 16;

    private final MateBoard board;
    private final ThreatMoves threats;
    private final long[] knownKeys = new long[TABLE_SIZE];
    private final int[] knownMoves = new int[TABLE_SIZE];

    public MateSearch(MateBoard board) {
        this.board = board;
        this.threats = new ThreatMoves(board);
    }

    /** A move with which the mover wins within {@code moves}, or {@link MateBoard#NO_CELL}. */
    public int attack(int moves, Scope scope, Budget budget) {
        int move = moves == 0 ? NO_CELL : board.winningCell(board.mover());
        // Threats are few, so a long win by threats is found sooner than a short one is ruled out.
        if (move == NO_CELL && moves > 4 && scope == Scope.ALL_MOVES) {
            move = attack(moves, Scope.THREATS, budget);
        }
        for (int within = 2; within <= moves && move == NO_CELL; within++) {
            move = within < 4 ? search(within, scope, budget) : searchCached(within, scope, budget);
        }
        return move;
    }

    private int searchCached(int moves, Scope scope, Budget budget) {
        long key = board.key() ^ SplitMix64.mix(2L * moves + scope.ordinal());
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
        int forced = board.winningCell(board.opponent());
        if (forced != NO_CELL) {
            return new int[] {forced};
        }
        if (scope == Scope.THREATS || moves == 2 || (moves == 3 && !threats.quietMoveMayWinInThree())) {
            return threats.within(moves);
        }
        budget.spend(board.cellCount() / CELLS_PER_NODE);
        return board.isFree(board.opponent()) && board.mover().isHopeless(moves)
                ? new int[0]
                : MoveGenerator.of(board, moves, moves - 1);
    }

    private boolean isThreatened() {
        return board.opponent().count(1) > 0 || threats.mayWinInTwo(board.opponent(), board.mover());
    }

    /** Whether the mover loses within {@code moves} of the other side's. A full board is a draw. */
    public boolean loses(int moves, Scope scope, Budget budget) {
        return escape(moves, scope, budget) == NO_CELL && !board.isFull();
    }

    /** A move after which the other side has no win within {@code moves}, or {@link MateBoard#NO_CELL}. It is a pass only if no cell holds. */
    int escape(int moves, Scope scope, Budget budget) {
        int win = board.winningCell(board.mover());
        if (win != NO_CELL) {
            return win;
        }
        int forced = board.winningCell(board.opponent());
        if (forced != NO_CELL) {
            return holds(forced, moves, scope, budget) ? forced : moves == 0 ? anyMoveOrPass() : NO_CELL;
        }
        int likely = moves <= 3 || scope == Scope.THREATS ? threats.likelyDefence() : NO_CELL;
        if (likely != NO_CELL && holds(likely, moves, scope, budget)) {
            return likely;
        }
        budget.spend(board.cellCount() / CELLS_PER_NODE);
        for (int cell : MoveGenerator.of(board, moves, moves)) {
            if (cell != likely && holds(cell, moves, scope, budget)) {
                return cell;
            }
        }
        return board.mayPass() && holds(PASS, moves, scope, budget) ? PASS : NO_CELL;
    }

    private int anyMoveOrPass() {
        int cell = board.anyMove();
        return cell == NO_CELL ? PASS : cell;
    }

    /** Whether a pass or a move on an empty cell is legal, and leaves the other side no win within {@code moves}. */
    public boolean holds(int defence, int moves, Scope scope, Budget budget) {
        budget.spend();
        if (defence == PASS ? !board.mayPass() : !board.isLegal(defence)) {
            return false;
        }
        board.play(defence);
        boolean holds = attack(moves, scope, budget) == NO_CELL;
        board.undo();
        return holds;
    }
}
