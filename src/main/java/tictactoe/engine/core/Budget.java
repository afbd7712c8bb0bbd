package tictactoe.engine.core;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** How much a search may do: a number of nodes, which repeats on every machine, or a time on the clock. */
public final class Budget {
    /** Unwinds a search whose budget is used up, so that no half-finished result is ever stored. */
    public static final class Spent extends RuntimeException {

        private Spent() {
            super(null, null, false, false);
        }
    }

    private static final int NODES_BETWEEN_CLOCK_READINGS = 64;

    private final boolean timed;
    private final long deadline;
    private long limit;
    private long nodes;

    private Budget(long limit, boolean timed, long deadline) {
        this.limit = limit;
        this.timed = timed;
        this.deadline = deadline;
    }

    public static Budget ofNodes(long nodes) {
        return new Budget(nodes, false, 0);
    }

    /** The time counts from now. */
    public static Budget ofTime(Duration time) {
        return new Budget(Long.MAX_VALUE, true, System.nanoTime() + time.toNanos());
    }

    /** The nodes searched so far. */
    public long nodes() {
        return nodes;
    }

    public boolean isSpent() {
        return nodes >= limit || isLate();
    }

    /** Counts a node, or throws {@link Spent}. */
    public void spend() {
        if (nodes >= limit || (nodes % NODES_BETWEEN_CLOCK_READINGS == 0 && isLate())) {
            throw new Spent();
        }
        nodes++;
    }

    /** Counts work that is worth several nodes. */
    public void spend(int cost) {
        for (int node = 0; node < cost; node++) {
            spend();
        }
    }

    private boolean isLate() {
        return timed && System.nanoTime() - deadline >= 0;
    }

    /** Runs a search on at most so many of the remaining nodes. Empty if they, or the time, ran out. */
    public <T> Optional<T> attempt(long share, Supplier<Optional<T>> search) {
        long whole = limit;
        limit = nodes + Math.min(share, whole - nodes);
        try {
            return search.get();
        } catch (Spent spent) {
            return Optional.empty();
        } finally {
            limit = whole;
        }
    }
}
