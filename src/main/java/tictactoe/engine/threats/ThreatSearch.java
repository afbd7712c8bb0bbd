package tictactoe.engine.threats;

import tictactoe.engine.core.Budget;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;

/** Proves wins by threes and fours. Its effort is the number of threats that it may think up along one line. */
public final class ThreatSearch extends WinSearch {
    private static final int WIDTH = 3;

    private final MoveList[] attacks;

    public ThreatSearch(Position position, WinTable wins, Budget budget) {
        super(position, wins, budget);
        attacks = MoveList.forPlies(position, MAX_PLIES);
    }

    /** Deepens step by step, so that it finds a short win before a long one. */
    public int prove(boolean attackerToMove, int mostThreats, long shift) {
        int plies = NO_WIN;
        for (int effort = 0; effort <= mostThreats && plies == NO_WIN; effort++) {
            plies = attackerToMove ? attack(effort, shift, 0) : defend(effort, shift, 0);
        }
        return plies;
    }

    @Override
    public int chooseAttack(int effort, long shift, int ply) {
        int copied = wins.modelMove(shift);
        boolean copies = copied != Grid.NO_CELL && position.isEmpty(copied);
        if (!copies && (effort == 0 || wins.failedWith(effort))) {
            return NO_WIN;
        }
        long nodesBefore = budget.nodes();
        int plies = copies ? tryMove(copied, effort, shift, ply) : NO_WIN;
        if (plies != NO_WIN || effort == 0 || wins.failedWith(effort)) {
            return plies;
        }
        MoveList moves = attacks[ply];
        moves.fillWithThreats();
        for (int rank = 0; rank < moves.size() && rank / WIDTH < effort && plies == NO_WIN; rank++) {
            plies = tryMove(moves.cell(rank), effort - 1 - rank / WIDTH, shift, ply);
        }
        if (plies == NO_WIN) {
            wins.storeFailure(effort, budget.nodes() - nodesBefore);
        }
        return plies;
    }

    @Override
    public boolean answersQuietMoves(long shift) {
        return wins.modelMove(shift) != Grid.NO_CELL;
    }
}
