package tictactoe.lib.engine.core;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How much a search may do: a number of nodes, which repeats on every machine, or a time on the clock. Any budget is
 * also spent once its thread is interrupted, which is how another thread stops a search. The interrupt stays set.
 */
public final class Budget {
    /** Unwinds a search whose budget is used up, so that no half-finished result is ever stored. */
    private static final class Spent extends RuntimeException {
        private Spent() {
            super(null, null, false, false);
        }
    }

    public static final long FIRST_SLICE = 20_000;

    private static final long MAX_SLICE = 1L << 44;
    private static final int NODES_BETWEEN_CLOCK_READINGS = 64;

    /** The budget that counts the nodes for all of its parts. */
    private final Budget whole;

    private final long size;
    private final long limit;
    private final @Nullable Long deadline;
    private long nodes;

    private Budget(@Nullable Budget whole, long size, long limit, @Nullable Long deadline) {
        this.whole = whole == null ? this : whole;
        this.size = size;
        this.limit = limit;
        this.deadline = deadline;
    }

    public static Budget unlimited() {
        return ofNodes(Long.MAX_VALUE);
    }

    public static Budget ofNodes(long nodes) {
        return new Budget(null, nodes, nodes, null);
    }

    /** The time counts from now. */
    public static Budget ofTime(Duration time) {
        return new Budget(null, Long.MAX_VALUE, Long.MAX_VALUE, System.nanoTime() + time.toNanos());
    }

    /** The next {@code size} nodes of this budget, or as many as it has left. */
    public Budget part(long size) {
        return new Budget(whole, size, nodes() + Math.min(size, limit - nodes()), deadline);
    }

    /** The nodes that were asked for. */
    public long size() {
        return size;
    }

    /** The nodes searched so far, on the whole budget and all of its parts. */
    public long nodes() {
        return whole.nodes;
    }

    public boolean isSpent() {
        return whole.nodes >= limit || mustStop();
    }

    /** Counts a node, or ends the {@link #attempt} that it is part of. */
    public void spend() {
        if (whole.nodes >= limit || (whole.nodes % NODES_BETWEEN_CLOCK_READINGS == 0 && mustStop())) {
            throw new Spent();
        }
        whole.nodes++;
    }

    /** Counts work that is worth several nodes. */
    public void spend(int cost) {
        for (int node = 0; node < cost; node++) {
            spend();
        }
    }

    private boolean mustStop() {
        return Thread.currentThread().isInterrupted() || (deadline != null && System.nanoTime() - deadline >= 0);
    }

    /**
     * Calls a search with a number of nodes that triples each time, until it has a result or this budget is spent. Which
     * prover suits a position is not known beforehand, so the caller shares each slice among them.
     */
    public <T> Optional<T> inGrowingSlices(long first, LongFunction<Optional<T>> search) {
        Optional<T> result = Optional.empty();
        for (long slice = first; result.isEmpty() && !isSpent() && slice < MAX_SLICE; slice *= 3) {
            result = search.apply(slice);
        }
        return result;
    }

    /** Runs a search that spends a budget. Empty if the budget ran out first. */
    public static <T> Optional<T> attempt(Supplier<Optional<T>> search) {
        try {
            return search.get();
        } catch (Spent spent) {
            return Optional.empty();
        }
    }
}
