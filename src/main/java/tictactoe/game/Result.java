package tictactoe.game;

import tictactoe.engine.Level;
import tictactoe.rules.Game;

/** How a round ended, with the seats and the credit that it had at that moment, and the lowest level that moved. */
public record Result(Game game, Seats seats, Level level, Credit credit) {
    /** The result as a score of one game. */
    public Score score() {
        return game.outcome()
                .winner()
                .map(winner -> winner == seats.firstPlayer() ? new Score(1, 0, 0) : new Score(0, 1, 0))
                .orElse(new Score(0, 0, 1));
    }

    /** The record holds the games of one person against a level. */
    public boolean isForTheRecord() {
        return seats.people() == 1 && credit.compareTo(Credit.AIDED) <= 0;
    }
}
