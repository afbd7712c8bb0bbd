package tictactoe.lib.engine.exact;

/** A bipartite matching of cells to claimants, each cell to one at most, grown by augmenting paths. */
final class Matching {
    /** By claimant: the cells that would do. */
    private final long[] wanted;

    private final int[] owners = new int[Long.SIZE];
    private long taken;
    private long saturated;

    Matching(long[] wanted) {
        this.wanted = wanted;
    }

    void clear() {
        taken = 0;
    }

    long taken() {
        return taken;
    }

    /** After a claim that failed: a set of cells that too many claimants depend on. */
    long saturated() {
        return saturated;
    }

    /** Finds one more cell for a claimant, by an augmenting path that avoids cells known to be saturated. */
    boolean claim(int claimant, long knownSaturated) {
        saturated = knownSaturated;
        return augment(claimant);
    }

    private boolean augment(int claimant) {
        long free = wanted[claimant] & ~taken;
        if (free != 0) {
            taken |= Long.lowestOneBit(free);
            owners[Long.numberOfTrailingZeros(free)] = claimant;
            return true;
        }
        long untried = wanted[claimant] & ~saturated;
        saturated |= untried;
        for (; untried != 0; untried &= untried - 1) {
            int cell = Long.numberOfTrailingZeros(untried);
            if (owners[cell] != claimant && augment(owners[cell])) {
                owners[cell] = claimant;
                return true;
            }
        }
        return false;
    }

    void release(int claimant) {
        taken ^= cellsOf(claimant);
    }

    long cellsOf(int claimant) {
        long owned = 0;
        for (long cells = wanted[claimant] & taken; cells != 0; cells &= cells - 1) {
            owned |= owners[Long.numberOfTrailingZeros(cells)] == claimant ? Long.lowestOneBit(cells) : 0;
        }
        return owned;
    }
}
