package tictactoe.format.replay;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * What the caller knows besides the file. Null stands for what the player did not ask for.
 *
 * @param game which game of the file, from 1
 * @param size for a bare move list; its win length is not used
 * @param winLength for a file that states none, if it fits the board
 * @param variant for a file that names no rule that we know; it also vouches that the file is gomoku
 * @param levels the level names that a file may use
 */
public record Supplied(
        int game,
        @Nullable Rules size,
        @Nullable Integer winLength,
        @Nullable Variant variant,
        Set<String> levels) {
    /** The usual rules for a size, with the supplied win length if that fits. */
    public Rules rulesFor(int rows, int columns, Quote source) throws BadFile {
        if (!Rules.isSide(rows) || !Rules.isSide(columns)) {
            throw source.refuse(BadFile.Problem.BAD_SIZE);
        }
        return winLength != null && Rules.isWinLength(winLength, rows, columns)
                ? new Rules(rows, columns, winLength)
                : Rules.of(rows, columns);
    }

    public void requireGameAmong(int games) throws BadFile {
        if (game < 1 || game > games) {
            throw Quote.unplaced(games).refuse(BadFile.Problem.NO_SUCH_GAME);
        }
    }
}
