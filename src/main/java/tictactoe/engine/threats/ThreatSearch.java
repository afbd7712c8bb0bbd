package tictactoe.engine.threats;

import tictactoe.engine.core.Budget;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Win;

/**
 * Proves wins by continuous threats, which are threes and fours (VCT, to gomoku players). Its effort is the number of
 * threats that it may think up along one line.
 */
final class ThreatSearch extends WinSearch {
    private static final int WIDTH = 3;

    private final MoveList[] attacks;

    ThreatSearch(Position position, WinTable wins, Budget budget) {
        super(position, wins, budget);
        attacks = MoveList.forPlies(position, MAX_PLIES);
    }

    /** Deepens step by step, so that it finds a short win before a long one. */
    int prove(boolean attackerToMove, int mostThreats, long shift) {
        int win = Win.NONE;
        for (int effort = 0; effort <= mostThreats && win == Win.NONE; effort++) {
            win = attackerToMove ? attack(effort, shift, 0) : defend(effort, shift, 0);
        }
        return win;
    }

    @Override
    int chooseAttack(int effort, long shift, int ply) {
        int copied = wins.modelMove(shift);
        boolean copies = copied != Grid.NO_CELL && position.canPlay(copied);
        if (!copies && (effort == 0 || wins.failedWith(effort))) {
            return Win.NONE;
        }
        long nodesBefore = budget.nodes();
        int win = copies ? tryMove(copied, effort, shift, ply) : Win.NONE;
        if (win != Win.NONE || effort == 0 || wins.failedWith(effort)) {
            return win;
        }
        MoveList moves = attacks[ply];
        moves.fillWithThreats();
        for (int rank = 0; rank < moves.size() && rank / WIDTH < effort && win == Win.NONE; rank++) {
            win = tryMove(moves.cell(rank), effort - 1 - rank / WIDTH, shift, ply);
        }
        if (win == Win.NONE) {
            wins.storeFailure(effort, budget.nodes() - nodesBefore);
        }
        return win;
    }

    @Override
    boolean answersQuietMoves(long shift) {
        return wins.modelMove(shift) != Grid.NO_CELL;
    }
}
