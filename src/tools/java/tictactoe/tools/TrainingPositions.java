package tictactoe.tools;

import java.util.List;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;
import tictactoe.rules.Board;

/** The positions of self-played games to train on. Those with a win by fours are left out, as the search sees it. */
final class TrainingPositions {
    /** The chance is that of the side to move. Where every move loses, the turn's best one means nothing. */
    interface Visitor {
        void visit(double chance, SelfPlay.Turn turn);
    }

    /** A position's chance is this much its own score, and for the rest the next position's chance: TD(lambda). */
    private static final double SHARE_OF_OWN_SCORE = 0.3;

    private TrainingPositions() {}

    /** Plays a game through on the position, and stops at each sample. */
    static void forEach(SelfPlay game, Position position, Visitor visitor) {
        double[] chances = chancesOfX(game.turns());
        VcfSearch fours = new VcfSearch(position);
        position.setUp(Board.init(SelfPlay.RULES, game.variant()));
        for (int index = 0; index < chances.length; index++) {
            SelfPlay.Turn turn = game.turns().get(index);
            if (turn.wasSearched() && fours.find(Budget.unlimited()) == Win.NONE) {
                visitor.visit(index % 2 == 0 ? chances[index] : 1 - chances[index], turn);
            }
            position.play(turn.played());
        }
    }

    /** What happened after a move that was not the search's choice says nothing about the position before it. */
    private static double[] chancesOfX(List<SelfPlay.Turn> turns) {
        double[] chances = new double[turns.size()];
        double later = Double.NaN;
        for (int index = turns.size() - 1; index >= 0; index--) {
            SelfPlay.Turn turn = turns.get(index);
            if (turn.wasSearched()) {
                double own = sigmoid((index % 2 == 0 ? 1.0 : -1.0) * turn.score() / Scores.ODDS_UNIT);
                boolean standsAlone = Double.isNaN(later)
                        || turn.played() != turn.best()
                        || turn.score() != Scores.asEstimate(turn.score());
                later = standsAlone ? own : SHARE_OF_OWN_SCORE * own + (1 - SHARE_OF_OWN_SCORE) * later;
            }
            chances[index] = later;
        }
        return chances;
    }

    static double sigmoid(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }
}
