package tictactoe.lib.engine.twists;

import java.util.Optional;
import tictactoe.lib.engine.core.BoundedSearch;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.gravity.BitLayout;
import tictactoe.lib.engine.gravity.BoundTable;
import tictactoe.lib.engine.gravity.GravityPosition;
import tictactoe.lib.engine.gravity.GravitySolver;
import tictactoe.lib.engine.gravity.OpeningBook;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Asks the {@link GravitySolver}, for which a number of plies is a score to reach. */
final class BitboardSearch implements BoundedSearch {
    private final BitLayout layout;
    private final GravitySolver solver;

    BitboardSearch(Rules rules, long tableBytes) {
        layout = new BitLayout(rules);
        solver = new GravitySolver(layout, new BoundTable(tableBytes), OpeningBook.of(rules));
    }

    @Override
    public Optional<Cell> winningMove(Board board, int plies, Budget budget) {
        int lastOwnPly = plies % 2 == 1 ? plies : plies - 1;
        return solver.moveScoring(GravityPosition.of(board, layout), scoreOfWinAt(lastOwnPly, board), budget);
    }

    @Override
    public Optional<Cell> escape(Board board, int plies, Budget budget) {
        int lastOtherPly = plies % 2 == 0 ? plies : plies - 1;
        return solver.moveScoring(GravityPosition.of(board, layout), 1 - scoreOfWinAt(lastOtherPly, board), budget);
    }

    /** Past the end of the game, that of any win. */
    private static int scoreOfWinAt(int ply, Board board) {
        return Math.max(1, GravitySolver.winWith(board.rules().cellCount() - board.markCount() - ply + 1));
    }
}
