package tictactoe.lib.engine.threats;

import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Win;

/**
 * What is known about forced wins, shared by the searches that prove them. A position's entry holds for one attacker:
 * either a {@link Win}, or the highest limit with which a search has failed to find one.
 */
final class WinTable {
    private static final int PROVED = 1 << 25;
    /** An entry of {@link #models} is a key with a move in this many of its lowest bits. */
    private static final int MOVE_BITS = 10;

    private final Position position;
    private final ProofStore table;
    /** Winning moves by the key alone, as suggestions for similar positions. A wrong one only wastes time. */
    private final long[] models;

    WinTable(Position position, ProofStore table) {
        this.position = position;
        this.table = table;
        this.models = new long
                [Integer.highestOneBit(
                        position.rules().cellCount() * position.rules().cellCount())];
    }

    int win(boolean attackerToMove) {
        int entry = find(attackerToMove);
        return entry >= PROVED ? entry - PROVED : Win.NONE;
    }

    boolean failedWith(int limit) {
        int entry = find(true);
        return entry >= limit && entry < PROVED;
    }

    void storeWin(boolean attackerToMove, int win, long nodes) {
        int known = win(attackerToMove);
        if (known != Win.NONE && Win.plies(known) <= Win.plies(win)) {
            return;
        }
        table.store(key(attackerToMove), check(attackerToMove), PROVED | win, nodes);
        if (Win.move(win) != Grid.PASS) {
            models[(int) position.key() & (models.length - 1)] =
                    position.key() >>> MOVE_BITS << MOVE_BITS | Win.move(win);
        }
    }

    /** Another thread may have proved the position meanwhile. */
    void storeFailure(int limit, long nodes) {
        if (win(true) == Win.NONE) {
            table.store(key(true), check(true), limit, nodes);
        }
    }

    /** Whether the side to move is known to have no win by fours. */
    boolean lacksFours() {
        return lacksFours(position.key(), position.check());
    }

    /** As {@link #lacksFours()}, after a move and its answer, which need not be played for this. */
    boolean lacksFoursAfter(int move, int answer) {
        long own = Position.keyOf(move, position.toMove());
        long other = Position.keyOf(answer, position.toMove() ^ 1);
        return lacksFours(position.key() ^ own ^ other, position.check() ^ SplitMix64.mix(own) ^ SplitMix64.mix(other));
    }

    private boolean lacksFours(long key, long check) {
        return table.find(key, check + lackOffset()) != ProofStore.MISS;
    }

    void storeLackOfFours(long nodes) {
        table.store(position.key(), position.check() + lackOffset(), 1, nodes);
    }

    /** Keeps these entries apart from those of wins, which add up to 3 to the check. */
    private int lackOffset() {
        return 4 + position.toMove();
    }

    /** The move stored for the position whose key differs from this one's by the shift, or {@link Grid#NO_CELL}. */
    int modelMove(long shift) {
        long key = position.key() ^ shift;
        long model = models[(int) key & (models.length - 1)];
        return shift != 0 && (model ^ key) >>> MOVE_BITS == 0 ? (int) model & ((1 << MOVE_BITS) - 1) : Grid.NO_CELL;
    }

    private int find(boolean attackerToMove) {
        return table.find(key(attackerToMove), check(attackerToMove));
    }

    private long key(boolean attackerToMove) {
        return position.key() + (attackerToMove ? 0 : 0x632be59bd9b4e019L);
    }

    private long check(boolean attackerToMove) {
        return position.check() + (attackerToMove ? 0 : 2) + position.toMove();
    }
}
