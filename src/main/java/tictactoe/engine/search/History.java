package tictactoe.engine.search;

import tictactoe.engine.core.Dice;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Shape;

/**
 * What {@link AlphaBetaSearch} learns while it runs, on top of its fixed {@link Judgement}: the history heuristic, and a
 * correction history. Most positions of a search share one fight, so a move that refuted one often refutes the next,
 * and the estimate errs in the same way after the same moves.
 */
final class History {
    /** A tally nears this limit, or its negative, ever more slowly, so recent lessons count most. */
    private static final int LIMIT = 8192;

    private static final int MOST_APPEAL = 255;
    private static final int MOST_CORRECTION = 600;
    /** The step that a move's tally takes for each ply of depth. */
    private static final int MOVE_STEP = 512;
    /** An error's tally moves by the error for each so many plies of depth. */
    private static final int PLIES_PER_ERROR = 4;

    private static final int MOST_SLOT_BITS = 16;

    private final Position position;
    private final int slotBits;
    /** By move, and the shapes that it makes and takes. Here and below, sharing a slot costs at most a weak move. */
    private final short[] refutations;
    /** By the last two moves. */
    private final short[] errors;

    History(Position position) {
        this.position = position;
        slotBits = Math.min(MOST_SLOT_BITS, position.rules().cellCount());
        refutations = new short[1 << slotBits];
        errors = new short[1 << slotBits];
    }

    /** What to add to a move's appeal. */
    int appeal(int move) {
        return refutations[slotOfMove(move)] * MOST_APPEAL / LIMIT;
    }

    /** The move of this rank ended a search, and those before it failed to. */
    void learnRefutation(MoveList moves, int rank, int depth) {
        int step = Math.min(LIMIT / 2, MOVE_STEP * (depth + AlphaBetaSearch.PLY) / AlphaBetaSearch.PLY);
        tally(refutations, slotOfMove(moves.cell(rank)), step);
        for (int failed = 0; failed < rank; failed++) {
            tally(refutations, slotOfMove(moves.cell(failed)), -step);
        }
    }

    /** An estimate of the current position, corrected. */
    int corrected(int estimate) {
        return Scores.asEstimate(estimate + errors[slotOfLastMoves()] * MOST_CORRECTION / LIMIT);
    }

    /** A search gave this score, with a bound as in {@link TranspositionTable}. A bound that the estimate meets is no error. */
    void learnScore(int estimate, int score, int bound, int depth) {
        int error = score - corrected(estimate);
        if ((bound & (error > 0 ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST)) != 0) {
            int step = error * (depth + AlphaBetaSearch.PLY) / (PLIES_PER_ERROR * AlphaBetaSearch.PLY);
            tally(errors, slotOfLastMoves(), Math.max(-LIMIT / 4, Math.min(LIMIT / 4, step)));
        }
    }

    private static void tally(short[] tallies, int slot, int step) {
        tallies[slot] = (short) (tallies[slot] + step - tallies[slot] * Math.abs(step) / LIMIT);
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
        return (int) (key * Dice.GOLDEN_GAMMA >>> (Long.SIZE - slotBits));
    }
}
