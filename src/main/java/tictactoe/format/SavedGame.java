package tictactoe.format;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/**
 * What a save file says: a game, and what is needed to go on with it.
 *
 * @param seed null if the file has none
 * @param level the name of the computer's level, or null if the file has none
 * @param computers the marks that the computer plays
 */
public record SavedGame(
        Game game, @Nullable Long seed, int round, @Nullable String level, Set<Mark> computers) {}
