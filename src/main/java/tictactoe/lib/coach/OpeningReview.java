package tictactoe.lib.coach;

import java.util.Optional;
import tictactoe.lib.coach.Review.Fault;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** Blames an {@link Opening} for a loss: the loser either chose the worse side, or laid out stones that made one so. */
record OpeningReview(GameAnalysis analysis, Opening opening, Mark loser) {
    /** With a chance below this when the sides were chosen, the opening was uneven. */
    private static final double UNEVEN = 0.35;

    /** Empty if there was no opening, or it was even enough. */
    Optional<Finding> turningPoint() {
        int stones = opening.stones();
        boolean chose = opening.chosen() == loser;
        if (stones == 0 || analysis.moves() < (chose ? stones + 1 : stones)) {
            return Optional.empty();
        }
        analysis.tryToProve(stones);
        double chance = analysis.standing(stones).chanceOf(loser);
        if (chance >= UNEVEN) {
            return Optional.empty();
        }
        return Optional.of(chose ? choice(stones, chance) : lastStone(stones, chance));
    }

    /** It bears the number of the move that followed. Its better move is O's best, for a player who took X. */
    private Finding choice(int stones, double chance) {
        Cell best = analysis.proof(stones)
                .map(Proof::move)
                .orElseGet(() -> analysis.guess(stones).move());
        Fault fault = analysis.isProved(stones) ? Fault.CHOSE_THE_LOST_SIDE : Fault.CHOSE_THE_WORSE_SIDE;
        Advice better = Advice.guess(analysis.board(stones), best);
        return new Finding(analysis.game(stones + 1), loser, fault, better, null, 1 - chance, chance, true);
    }

    private Finding lastStone(int stones, double chance) {
        Board before = analysis.board(stones - 1);
        Advice even =
                Advice.guess(before, Level.HARD.balancingStones(before, 0, 1).get(0));
        return new Finding(analysis.game(stones), loser, Fault.LAID_AN_UNEVEN_OPENING, even, null, 0.5, chance, true);
    }
}
