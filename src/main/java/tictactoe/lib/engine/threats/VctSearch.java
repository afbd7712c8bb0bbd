package tictactoe.lib.engine.threats;

import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Win;

/**
 * Proves wins by continuous threats, which are threes and fours (VCT, to gomoku players). Its {@code limit} is the
 * number of threats that it may try along one line of play, not counting those copied from a model.
 */
final class VctSearch extends WinSearch {
    private static final int WIDTH = 3;

    private final MoveList[] attacks;

    VctSearch(Position position, WinTable wins, Budget budget) {
        super(position, wins, budget);
        attacks = MoveList.forPlies(position, MAX_PLIES);
    }

    /** Deepens step by step, so that it finds a short win before a long one. */
    int prove(boolean attackerToMove, int maxThreats, long shift) {
        int win = Win.NONE;
        for (int limit = 0; limit <= maxThreats && win == Win.NONE; limit++) {
            win = attackerToMove ? attack(limit, shift, 0) : defend(limit, shift, 0);
        }
        return win;
    }

    @Override
    int chooseAttack(int limit, long shift, int ply) {
        int copied = wins.modelMove(shift);
        boolean copies = copied != Grid.NO_CELL && position.canPlay(copied);
        if (!copies && (limit == 0 || wins.failedWith(limit))) {
            return Win.NONE;
        }
        long nodesBefore = budget.nodes();
        int win = copies ? tryMove(copied, limit, shift, ply) : Win.NONE;
        if (win != Win.NONE || limit == 0 || wins.failedWith(limit)) {
            return win;
        }
        MoveList moves = attacks[ply];
        moves.fillWithThreats();
        for (int rank = 0; rank < moves.size() && rank / WIDTH < limit && win == Win.NONE; rank++) {
            win = tryMove(moves.cell(rank), limit - 1 - rank / WIDTH, shift, ply);
        }
        if (win == Win.NONE) {
            wins.storeFailure(limit, budget.nodes() - nodesBefore);
        }
        return win;
    }

    @Override
    boolean answersQuietMoves(long shift) {
        return wins.modelMove(shift) != Grid.NO_CELL;
    }
}
