package tictactoe.lib.coach.puzzle;

import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.mate.MateBoard;

/** How one of the two players of a generated game picks its moves. It looks no move ahead. */
enum PlayStyle {
    /** Plays like a person: it builds and blocks. */
    BALANCED(1, 0.8, 0),
    PATIENT(1, 0.3, 3),
    ATTACKING(1, -0.5, 2),
    AVOIDING(0, -1, 0),
    RANDOM(0, 0, 0);

    /** Each mark in a window multiplies its weight by this. */
    private static final int WEIGHT_PER_MARK = 4;

    private static final int NOISE_STEPS = 256;

    /** The weight of its own windows. */
    private final double attackWeight;

    /** The weight of the other side's windows; below 0, it keeps out of them. */
    private final double defenceWeight;

    /** It holds back from its own windows once they need no more than this. */
    private final int holdBackAt;

    PlayStyle(double attackWeight, double defenceWeight, int holdBackAt) {
        this.attackWeight = attackWeight;
        this.defenceWeight = defenceWeight;
        this.holdBackAt = holdBackAt;
    }

    /** The {@code count} moves with the highest scores after some noise is added, the best first. */
    int[] bestMoves(MateBoard board, int winLength, int count, SplitMix64 rng) {
        double[] scores = scores(board, winLength);
        int[] cells = new int[Math.min(count, board.cellCount() - board.moveCount())];
        for (int cell = 0; cell < scores.length; cell++) {
            double noise = 1 + (double) rng.below(NOISE_STEPS) / NOISE_STEPS;
            scores[cell] = board.isEmpty(cell) ? (scores[cell] + 1) * noise : Double.NEGATIVE_INFINITY;
        }
        for (int index = 0; index < cells.length; index++) {
            for (int cell = 0; cell < scores.length; cell++) {
                cells[index] = scores[cell] > scores[cells[index]] ? cell : cells[index];
            }
            scores[cells[index]] = Double.NEGATIVE_INFINITY;
        }
        return cells;
    }

    private double[] scores(MateBoard board, int winLength) {
        double[] weights = new double[winLength + 1];
        weights[winLength] = 1;
        for (int need = winLength - 1; need > 0; need--) {
            weights[need] = WEIGHT_PER_MARK * weights[need + 1];
        }
        double[] scores = new double[board.cellCount()];
        for (int window = 0; window < board.windows().count(); window++) {
            int own = board.mover().of(window);
            int theirs = board.opponent().of(window);
            double score = (own > winLength
                            ? 0
                            : own > holdBackAt ? attackWeight * weights[own] : -attackWeight * weights[own])
                    + (theirs > winLength ? 0 : defenceWeight * weights[theirs]);
            for (int cell : board.windows().cellsOf(window)) {
                scores[cell] += score;
            }
        }
        return scores;
    }
}
