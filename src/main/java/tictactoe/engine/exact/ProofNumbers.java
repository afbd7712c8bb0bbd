package tictactoe.engine.exact;

/**
 * A guess at the work still needed to show that the side to move reaches its aim (prove) or does not (refute), as two
 * numbers in one long. A question is settled exactly when one of them is 0; all other values only steer the search.
 */
final class ProofNumbers {
    static final int ENDLESS = 1 << 30;
    static final long SUCCESS = of(0, ENDLESS);
    static final long FAILURE = of(ENDLESS, 0);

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

    static boolean reach(long numbers, long limits) {
        return prove(numbers) >= prove(limits) || refute(numbers) >= refute(limits);
    }

    /** A first guess: the more potential the attacker has, the easier it is to attack and the harder to defend. */
    static long guess(long potential, int moves, boolean attacking) {
        double pressure = Math.min(16, (double) potential / Potential.ONE * (attacking ? 2 : 1));
        double cubed = pressure * pressure * pressure;
        double toSucceed = attacking ? 1 / cubed : cubed;
        return of((int) (1 + 100 * toSucceed), (int) (1 + 100 * moves / toSucceed));
    }

    /** Rounds both numbers down to fit a {@link ProofTable}; 0 and {@link #ENDLESS} stay what they are. */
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
