package tictactoe.lib.engine.search;

import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Shape;

/**
 * What {@link AlphaBetaSearch} learns while it runs, on top of its fixed {@link Evaluator}: the history heuristic, and
 * a correction history. Most positions of a search are much alike, so a move that caused a cutoff in one often does in
 * the next, and the estimate errs in the same way after the same moves.
 */
final class History {
    /** An entry nears this limit, or its negative, ever more slowly, so recent updates count most. */
    private static final int LIMIT = 8192;

    private static final int MAX_POLICY = 255;
    private static final int MAX_CORRECTION = 600;
    /** The step that a move's entry takes for each ply of depth. */
    private static final int MOVE_STEP = 512;
    /** A correction entry moves by the error times the depth in plies, divided by this. */
    private static final int PLIES_PER_ERROR = 4;

    private static final int MAX_SLOT_BITS = 16;

    private final Position position;
    private final int slotBits;
    /** By move, and the shapes that it makes and takes. Here and below, sharing a slot costs at most a weak move. */
    private final short[] cutoffs;
    /** By the last two moves. */
    private final short[] errors;

    History(Position position) {
        this.position = position;
        slotBits = Math.min(MAX_SLOT_BITS, position.rules().cellCount());
        cutoffs = new short[1 << slotBits];
        errors = new short[1 << slotBits];
    }

    /** What to add to a move's policy score. */
    int policy(int move) {
        return cutoffs[slotOfMove(move)] * MAX_POLICY / LIMIT;
    }

    /** The move of this rank caused a cutoff, and those before it failed to. */
    void recordCutoff(MoveList moves, int rank, int depth) {
        int step = Math.min(LIMIT / 2, MOVE_STEP * (depth + AlphaBetaSearch.PLY) / AlphaBetaSearch.PLY);
        update(cutoffs, slotOfMove(moves.cell(rank)), step);
        for (int failed = 0; failed < rank; failed++) {
            update(cutoffs, slotOfMove(moves.cell(failed)), -step);
        }
    }

    /** An estimate of the current position, corrected. */
    int corrected(int estimate) {
        return Scores.asEstimate(estimate + errors[slotOfLastMoves()] * MAX_CORRECTION / LIMIT);
    }

    /** A search gave this score, with a bound as in {@link TranspositionTable}. A bound that the estimate meets is no error. */
    void recordScore(int estimate, int score, int bound, int depth) {
        int error = score - corrected(estimate);
        if ((bound & (error > 0 ? TranspositionTable.LOWER_BOUND : TranspositionTable.UPPER_BOUND)) != 0) {
            int step = error * (depth + AlphaBetaSearch.PLY) / (PLIES_PER_ERROR * AlphaBetaSearch.PLY);
            update(errors, slotOfLastMoves(), Math.max(-LIMIT / 4, Math.min(LIMIT / 4, step)));
        }
    }

    private static void update(short[] entries, int slot, int step) {
        entries[slot] = (short) (entries[slot] + step - entries[slot] * Math.abs(step) / LIMIT);
    }

    private int slotOfMove(int move) {
        int mover = position.toMove();
        return slot(position.shape(mover, move) * Shape.COUNT + position.shape(mover ^ 1, move), move);
    }

    private int slotOfLastMoves() {
        return slot(position.recentMove(1), position.recentMove(2));
    }

    private int slot(long context, int cell) {
        long key = (context * Grid.CELLS + cell) * 2 + position.toMove();
        return (int) (key * SplitMix64.GOLDEN_GAMMA >>> (Long.SIZE - slotBits));
    }
}
