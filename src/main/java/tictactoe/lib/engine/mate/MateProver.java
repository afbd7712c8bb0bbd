package tictactoe.lib.engine.mate;

import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.core.BoundedSearch;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.mate.MateSearch.Scope;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Puts questions about boards of one size to a {@link MateSearch}. What it knows of the last board is kept. */
public final class MateProver implements BoundedSearch {
    /** Four moves of the winner's, or three after one of the loser's. Each further move takes many times as long. */
    public static final int SHORT_PLIES = 7;

    private record Search(Board origin, MateBoard board, MateSearch mate) {}

    private @Nullable Search last;

    /** A side's quickest win, if it takes up to {@link #SHORT_PLIES}. Empty if there is none, or the budget runs out. */
    public Optional<Proof> shortWin(Board board, Mark winner, Budget budget) {
        boolean attacks = winner == board.toMove();
        if (!attacks && board.passWouldDraw()) {
            return Optional.empty();
        }
        return Budget.attempt(() -> {
            for (int plies = attacks ? 1 : 2; plies <= SHORT_PLIES; plies += 2) {
                Optional<Cell> move = attacks ? winningMove(board, plies, budget) : defenceIfLost(board, plies, budget);
                if (move.isPresent()) {
                    return Optional.of(new Proof(Outcome.winFor(winner), move.get(), plies, true));
                }
            }
            return Optional.empty();
        });
    }

    private Optional<Cell> defenceIfLost(Board board, int plies, Budget budget) {
        return escape(board, plies, budget).isEmpty()
                ? Optional.of(longestDefence(board, plies, budget))
                : Optional.empty();
    }

    @Override
    public Optional<Cell> winningMove(Board board, int plies, Budget budget) {
        return ask(board, mate -> mate.attack((plies + 1) / 2, Scope.ALL_MOVES, budget));
    }

    @Override
    public Optional<Cell> escape(Board board, int plies, Budget budget) {
        return ask(board, mate -> mate.escape(plies / 2, Scope.ALL_MOVES, budget));
    }

    private Optional<Cell> ask(Board origin, ToIntFunction<MateSearch> question) {
        if (last == null || !last.origin().equals(origin)) {
            MateBoard board = last == null
                    ? new MateBoard(origin)
                    : new MateBoard(origin, last.board().windows());
            last = new Search(origin, board, new MateSearch(board));
        }
        // A search whose budget ran out has left its moves on the board.
        last.board().undoTo(0);
        int move = question.applyAsInt(last.mate());
        return move == MateBoard.NO_CELL
                ? Optional.empty()
                : Optional.of(last.board().cell(move));
    }
}
