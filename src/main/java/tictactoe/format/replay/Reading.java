package tictactoe.format.replay;

import java.util.List;
import java.util.Set;
import tictactoe.format.SavedGame;
import tictactoe.rules.Game;

/**
 * A game, and what else was seen in its file.
 *
 * @param games how many games the file holds
 * @param holdsMore whether writing the game back would drop something, such as names, variations or the format
 * @param foreign whether another program wrote the file
 */
public record Reading(SavedGame saved, List<Note> notes, int games, boolean holdsMore, boolean foreign) {
    /** From a format that we do not write. */
    public static Reading foreign(Game game, List<Note> notes, int games) {
        return new Reading(new SavedGame(game, null, 1, null, Set.of()), notes, games, true, true);
    }
}
