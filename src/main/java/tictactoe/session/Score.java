package tictactoe.session;

import tictactoe.rules.Outcome;

/** Finished games by player. The first player is you against the computer, and X otherwise. */
public record Score(int first, int second, int draws) {
    static final Score NONE = new Score(0, 0, 0);

    Score counting(Round round) {
        Outcome outcome = round.game().outcome();
        if (!outcome.isOver()) {
            return this;
        }
        if (outcome == Outcome.DRAW) {
            return new Score(first, second, draws + 1);
        }
        return outcome == Outcome.winFor(round.seating().firstPlayer())
                ? new Score(first + 1, second, draws)
                : new Score(first, second + 1, draws);
    }
}
