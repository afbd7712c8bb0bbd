package tictactoe.features.twists;

import java.util.Optional;
import tictactoe.features.coach.TwistReason;
import tictactoe.lib.coach.TwistThreat;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Misere;

/** Misère: a move is as good as the safe cells that it leaves. */
final class MiserePresenter extends TwistPresenter {
    MiserePresenter() {
        super(new Misere());
    }

    @Override
    public Optional<String> reason(TwistReason move) {
        Mark mover = move.mover();
        int own = safeCells(mover, move.after());
        int theirs = safeCells(mover.opponent(), move.after());
        return move.ending()
                .or(() -> Optional.of(
                        theirs == 0
                                ? move.text("twists.reason.no_safe_cell", mover.opponent())
                                : move.text("twists.reason.safe_cells", mover, own, mover.opponent(), theirs)));
    }

    private static int safeCells(Mark mark, Board board) {
        return board.emptyCells().size() - TwistThreat.of(mark, board).size();
    }
}
