package tictactoe.lib.engine.mate;

/**
 * The moves in one side's nearly full windows. The words are those of five in a row, for every win length: a four is a
 * window that needs one mark, a three needs two, and a fork is a move that makes two fours.
 */
final class ThreatMoves {
    /** A cell's tally is the threes that a mark there would make, plus this much for each four. */
    private static final int FOUR = 1 << 8;

    private final MateBoard board;
    private final int[] tallies;
    private final int[] touched;
    private int size;

    ThreatMoves(MateBoard board) {
        this.board = board;
        tallies = new int[board.cellCount()];
        touched = new int[board.cellCount()];
    }

    /** Whether a side that had the move might win in two. Against X in renju one four may do: X cannot always block. */
    boolean mayWinInTwo(WindowCounts side, WindowCounts other) {
        clear();
        tally(side, 2, FOUR);
        for (int index = 0; index < size; index++) {
            if (tallies[touched[index]] >= 2 * FOUR || board.mayBeForbidden(other, touched[index])) {
                return true;
            }
        }
        return false;
    }

    /**
     * The mover's fours and threes that may win within {@code moves}, the strongest first. They hold every move that
     * wins in two, and every move that wins in three unless {@link #quietMoveMayWinInThree}.
     */
    int[] within(int moves) {
        WindowCounts mover = board.mover();
        boolean canBeBlocked = board.isFree(board.opponent()) || (moves == 2 && !mayWinInTwo(mover, board.opponent()));
        int standing = mover.count(2);
        clear();
        tally(mover, 2, FOUR);
        if (moves > 2) {
            tally(mover, 3, 1);
        }
        int[] ranked = new int[size];
        int count = 0;
        for (int index = 0; index < size; index++) {
            int cell = touched[index];
            int fours = tallies[cell] / FOUR;
            int threes = tallies[cell] % FOUR;
            if (!canBeBlocked || outlastsABlock(moves, fours, threes, standing)) {
                ranked[count++] = MoveGenerator.rank(cell, 2 * fours + threes);
            }
        }
        return MoveGenerator.bestFirst(ranked, count);
    }

    /**
     * To win in three, two threes must be left after the block. A four uses up one three, and without a four the
     * defender takes the cell that two of them share.
     */
    private static boolean outlastsABlock(int moves, int fours, int threes, int standing) {
        return fours >= 2
                || switch (moves) {
                    case 2 -> false;
                    case 3 -> standing + threes >= (fours == 1 ? 3 : 4);
                    default -> fours == 1 || standing + threes >= 2;
                };
    }

    /**
     * A move that makes neither a four nor a three relies on the threes that are there already. One block may end them
     * all.
     */
    boolean quietMoveMayWinInThree() {
        WindowCounts mover = board.mover();
        if (mover.count(2) == 0) {
            return false;
        }
        clear();
        tally(mover, 2, FOUR);
        int block = strongest();
        if (board.mayBeForbidden(board.opponent(), block)) {
            return true;
        }
        board.suppose(block, 1);
        boolean threatRemains = mayWinInTwo(mover, board.opponent());
        board.suppose(block, -1);
        return threatRemains;
    }

    /** The defender's likeliest answer, found without looking at the whole board; or {@link MateBoard#NO_CELL}. */
    int likelyDefence() {
        clear();
        tally(board.opponent(), 2, 8);
        tally(board.opponent(), 3, 2);
        tally(board.mover(), 2, 7);
        return size == 0 ? MateBoard.NO_CELL : strongest();
    }

    private void clear() {
        while (size > 0) {
            tallies[touched[--size]] = 0;
        }
    }

    private void tally(WindowCounts side, int need, int weight) {
        for (int index = 0; index < side.count(need); index++) {
            for (int cell : side.cellsOf(need, index)) {
                if (board.isEmpty(cell)) {
                    if (tallies[cell] == 0) {
                        touched[size++] = cell;
                    }
                    tallies[cell] += weight;
                }
            }
        }
    }

    private int strongest() {
        int best = touched[0];
        for (int index = 1; index < size; index++) {
            best = tallies[touched[index]] > tallies[best] ? touched[index] : best;
        }
        return best;
    }
}
