package tictactoe.lib.engine.exact;

/**
 * The proof and disproof numbers in one long: guesses at the work still needed to show that the side to move reaches
 * its aim (prove) or does not (refute). A position is solved exactly when one is 0; other values only steer.
 */
final class ProofNumbers {
    static final int INFINITY = 1 << 30;
    static final long SUCCESS = of(0, INFINITY);
    static final long FAILURE = of(INFINITY, 0);

    // The guesses are tuned for the fewest nodes.
    private static final double SCALE = 10;
    private static final double PER_MISSING_CELL = 1.3;
    private static final double ATTACK_STEP = 0.2;
    private static final double DEFENCE_FACTOR = 1.5;

    private static final int MANTISSA_BITS = 8;
    private static final int PACKED_BITS = 13;

    private ProofNumbers() {}

    static long of(int prove, int refute) {
        return (long) prove << 32 | refute;
    }

    static int prove(long numbers) {
        return (int) (numbers >> 32);
    }

    static int refute(long numbers) {
        return (int) numbers;
    }

    /** The same numbers as the other side sees them. */
    static long swap(long numbers) {
        return Long.rotateLeft(numbers, 32);
    }

    static boolean reach(long numbers, long thresholds) {
        return prove(numbers) >= prove(thresholds) || refute(numbers) >= refute(thresholds);
    }

    /**
     * A first guess: the more pressure the attacker has, the easier it is to attack, and the more cells a {@link Pairing}
     * falls short, the harder to defend.
     */
    static long guess(Hypergraph graph, int shortfall, boolean attacking) {
        double pressure = MoveOrder.pressure(graph.attack);
        double cubed = pressure * pressure * pressure;
        double toDefend = SCALE * cubed;
        for (int cell = 0; cell < shortfall; cell++) {
            toDefend *= PER_MISSING_CELL;
        }
        long numbers = of(bounded(SCALE * SCALE / cubed), bounded(toDefend));
        return attacking ? numbers : swap(numbers);
    }

    /** Guesses for moves that are ranked and not yet looked at: the lower the rank, the harder to succeed. */
    static void guessMoves(Hypergraph graph, boolean attacking, long[] numbers, int count) {
        long guess = guess(graph, attacking ? 1 : 0, attacking);
        double toSucceed = prove(guess);
        for (int rank = 0; rank < count; rank++) {
            numbers[rank] = of(bounded(toSucceed), bounded(attacking ? (double) refute(guess) / count : 0));
            toSucceed = attacking ? toSucceed + ATTACK_STEP * prove(guess) : toSucceed * DEFENCE_FACTOR;
        }
    }

    private static int bounded(double number) {
        return 1 + (int) Math.min(number, INFINITY / 16);
    }

    /** Rounds both numbers down to fit a {@link ProofTable}; 0 and {@link #INFINITY} stay what they are. */
    static int pack(long numbers) {
        return shrink(prove(numbers)) << PACKED_BITS | shrink(refute(numbers));
    }

    static long unpack(int packed) {
        return of(expand(packed >> PACKED_BITS), expand(packed & ((1 << PACKED_BITS) - 1)));
    }

    private static int shrink(int number) {
        int exponent = Math.max(0, Integer.SIZE - MANTISSA_BITS - Integer.numberOfLeadingZeros(number));
        return exponent << MANTISSA_BITS | number >> exponent;
    }

    private static int expand(int shrunk) {
        return (shrunk & ((1 << MANTISSA_BITS) - 1)) << (shrunk >> MANTISSA_BITS);
    }
}
