package tictactoe.lib.engine.twists;

import tictactoe.rules.Board;

/** The fast state of {@link tictactoe.rules.Misere}. */
final class MisereState extends LineState {
    MisereState(Board board) {
        super(board);
    }

    @Override
    public int legalMoves(int[] moves) {
        return freeCells(moves, false);
    }

    @Override
    int candidates(int[] moves) {
        int safe = freeCells(moves, true);
        return safe > 0 ? safe : legalMoves(moves);
    }

    private int freeCells(int[] moves, boolean onlySafe) {
        int count = 0;
        for (int cell = 0; cell < taken.length; cell++) {
            if (!taken[cell] && !(onlySafe && completes(mover, cell))) {
                moves[count++] = cell;
            }
        }
        return count;
    }

    /** A cell that the opponent cannot take is safe to keep for later. Others are good if they build no line. */
    @Override
    int promise(int move) {
        int promise = completes(mover ^ 1, move) ? -10 : 0;
        for (int window : windowsOf[move]) {
            int own = mover == 0 ? counts[window] % UNIT[1] : counts[window] / UNIT[1];
            promise -= counts[window] == own * UNIT[mover] ? 1 + own : 0;
        }
        return promise;
    }

    @Override
    public int nodeCost() {
        return 1 + rules.cellCount() / 6;
    }
}
