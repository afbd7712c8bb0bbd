package tictactoe.lib.engine.core;

/** Proofs, and progress towards them, by a position's two hashes. It may forget a result, and never alters one. */
public sealed interface ProofStore permits ProofTable, SharedProofTable {
    int MISS = -1;

    /** The result last stored, or {@link #MISS}. */
    int find(long key, long check);

    /** Stores a result of up to 26 bits, which took {@code nodes} to find. */
    void store(long key, long check, int result, long nodes);
}
