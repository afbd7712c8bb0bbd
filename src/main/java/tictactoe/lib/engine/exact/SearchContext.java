package tictactoe.lib.engine.exact;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.LongSupplier;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.lib.engine.core.SharedProofTable;

/**
 * What the threads of one proof have in common. Each runs the same search from the same root, shares its results in
 * the store, and keeps away from the moves that another is working on. That only steers: no answer depends on it.
 */
public final class SearchContext {
    private static final int SLOTS = 4096;

    private final ProofStore store;
    private final AtomicIntegerArray workers;
    private long question;
    private double share;

    /** Several threads may use it only if the store is a {@link SharedProofTable}. */
    public SearchContext(ProofStore store) {
        this.store = store;
        this.workers = new AtomicIntegerArray(store instanceof SharedProofTable ? SLOTS : 1);
    }

    ProofStore store() {
        return store;
    }

    /** Lets the other threads know for as long as the work takes, and returns its result. */
    long whileWorkingOn(long position, long move, LongSupplier work) {
        int slot = slot(position, move);
        workers.incrementAndGet(slot);
        try {
            return work.getAsLong();
        } finally {
            workers.decrementAndGet(slot);
        }
    }

    int workersOn(long position, long move) {
        return workers.length() > 1 ? workers.get(slot(position, move)) : 0;
    }

    private int slot(long position, long move) {
        return (int) SplitMix64.mix(position + move) & (workers.length() - 1);
    }

    /** Within one question the share never falls, although each thread knows only a part of what is done. */
    synchronized void report(long question, double share) {
        this.share = question == this.question ? Math.max(this.share, share) : share;
        this.question = question;
    }

    /** The share, from 0 to 1, of the attacker's tries that are refuted in the question at hand. */
    public synchronized double share() {
        return share;
    }
}
