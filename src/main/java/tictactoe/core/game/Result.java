package tictactoe.core.game;

import tictactoe.rules.Game;
import tictactoe.rules.Outcome;

/** How a round ended: with the seats and the eligibility of that moment, and the weakest {@link Player} that moved. */
public record Result(Game game, Reason reason, Seats seats, int strength, Eligibility eligibility) {
    /** What the board shows, or else the {@link Game.Ending} of the same name. */
    public enum Reason {
        LINE,
        /** Usually a full board. */
        NO_MOVE_LEFT,
        FORBIDDEN_MOVE,
        RESIGNATION,
        TIME,
        PASSES,
        AGREEMENT;

        /** For a finished game. */
        public static Reason of(Game game) {
            Reason onBoard = game.board().foul().isPresent()
                    ? FORBIDDEN_MOVE
                    : game.outcome() == Outcome.DRAW ? NO_MOVE_LEFT : LINE;
            return game.ending().map(ending -> valueOf(ending.name())).orElse(onBoard);
        }
    }

    /** The result as a score of one game. */
    public Score score() {
        return game.outcome()
                .winner()
                .map(winner -> winner == seats.firstPlayer() ? new Score(1, 0, 0) : new Score(0, 1, 0))
                .orElse(new Score(0, 0, 1));
    }
}
