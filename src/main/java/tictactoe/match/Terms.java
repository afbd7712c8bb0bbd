package tictactoe.match;

import java.time.Duration;
import java.util.List;
import tictactoe.rules.Game;

/**
 * What a match is to be.
 *
 * @param start the game before any move
 * @param openings each is played twice in a row; empty if none were given
 * @param moveTime for programs: a level's effort is counted in nodes
 * @param jobs how many games are played at once
 */
public record Terms(
        Entrant a, Entrant b, Game start, List<Game> openings, int games, long seed, Duration moveTime, int jobs) {

    /** Where a game begins. Games are numbered from 1. */
    Game opening(int number) {
        if (!openings.isEmpty()) {
            return openings.get((number - 1) / 2 % openings.size());
        }
        boolean betweenLevels = a instanceof Entrant.OfLevel && b instanceof Entrant.OfLevel;
        return betweenLevels ? RandomOpening.of(start, seed, number) : start;
    }
}
