package tictactoe.coach.puzzle;

import tictactoe.engine.core.Dice;

/** How one of the imaginary players behind a puzzle picks its moves. It looks no move ahead. */
enum Style {
    /** Plays like a person: it builds and blocks. */
    KEEN(1, 0.8, 0),
    PATIENT(1, 0.3, 3),
    SELFISH(1, -0.5, 2),
    MEEK(0, -1, 0),
    AIMLESS(0, 0, 0);

    /** Each mark in a window makes it so many times as urgent. */
    private static final int URGENCY = 4;

    private static final int MOODS = 256;

    /** How much it cares for its own windows. */
    private final double building;

    /** How much it cares for the other side's windows; below 0, it keeps out of them. */
    private final double blocking;

    /** It holds back from its own windows once they need no more than this. */
    private final int patience;

    Style(double building, double blocking, int patience) {
        this.building = building;
        this.blocking = blocking;
        this.patience = patience;
    }

    /** The so many moves that it likes best just now, the best first. */
    int[] likes(Workboard board, int winLength, int count, Dice dice) {
        double[] worths = worths(board, winLength);
        int[] cells = new int[Math.min(count, board.cellCount() - board.moveCount())];
        for (int cell = 0; cell < worths.length; cell++) {
            double mood = 1 + (double) dice.below(MOODS) / MOODS;
            worths[cell] = board.isEmpty(cell) ? (worths[cell] + 1) * mood : Double.NEGATIVE_INFINITY;
        }
        for (int index = 0; index < cells.length; index++) {
            for (int cell = 0; cell < worths.length; cell++) {
                cells[index] = worths[cell] > worths[cells[index]] ? cell : cells[index];
            }
            worths[cells[index]] = Double.NEGATIVE_INFINITY;
        }
        return cells;
    }

    private double[] worths(Workboard board, int winLength) {
        double[] urgency = new double[winLength + 1];
        urgency[winLength] = 1;
        for (int need = winLength - 1; need > 0; need--) {
            urgency[need] = URGENCY * urgency[need + 1];
        }
        double[] worths = new double[board.cellCount()];
        for (int window = 0; window < board.windows().count(); window++) {
            int own = board.mover().of(window);
            int theirs = board.waiter().of(window);
            double worth = (own > winLength ? 0 : own > patience ? building * urgency[own] : -building * urgency[own])
                    + (theirs > winLength ? 0 : blocking * urgency[theirs]);
            for (int cell : board.windows().cellsOf(window)) {
                worths[cell] += worth;
            }
        }
        return worths;
    }
}
