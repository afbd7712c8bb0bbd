package tictactoe.lib.format;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.core.text.TypedText;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * Which game of a file to read, and what to assume where the file is silent. Null means that the player did not say.
 *
 * @param game counts from 1
 * @param size for a bare move list; its win length is not used
 * @param boardInPlay for a move list or a diagram that fits it, before the size and the win length
 * @param winLength for a file that states none, if it fits the board
 * @param rule for a file that names no rule that we know; a twist goes only for a bare move list or a diagram
 * @param playable the rules that a file may name
 */
public record LoadOptions(
        int game,
        @Nullable Rules size,
        @Nullable Rules boardInPlay,
        @Nullable Integer winLength,
        @Nullable Rule rule,
        long seed,
        Level level,
        List<Rule> playable) {
    public static final LoadOptions DEFAULT = new LoadOptions(1, null, null, null, null, 0, Level.RANDOM);

    /** With the rules that are built in. */
    public LoadOptions(
            int game,
            @Nullable Rules size,
            @Nullable Rules boardInPlay,
            @Nullable Integer winLength,
            @Nullable Rule rule,
            long seed,
            Level level) {
        this(game, size, boardInPlay, winLength, rule, seed, level, Rule.all());
    }

    public LoadOptions withPlayable(List<Rule> rules) {
        return new LoadOptions(game, size, boardInPlay, winLength, rule, seed, level, rules);
    }

    /** The twist of that name, if it is one. */
    public Optional<Rule> twistNamed(@Nullable String name) {
        String id = TypedText.normalize(requireNonNullElse(name, "")).replace('è', 'e');
        return playable.stream()
                .filter(each -> each.isTwist() && each.id().equals(id))
                .findFirst();
    }

    /** The rule, unless it is a twist. It also confirms that a file is gomoku. */
    public @Nullable Variant variant() {
        return rule instanceof Variant variant ? variant : null;
    }

    public LoadOptions withGame(int number) {
        return new LoadOptions(number, size, boardInPlay, winLength, rule, seed, level, playable);
    }

    /** The usual rules for a size, with this win length if it fits. */
    public Rules rulesFor(int rows, int columns) {
        return winLength != null && Rules.isWinLength(winLength, rows, columns)
                ? new Rules(rows, columns, winLength)
                : Rules.of(rows, columns);
    }

    /** The board in play, with its win length, if it has the size of the other. */
    public Rules preferringBoardInPlay(Rules other) {
        return boardInPlay != null && boardInPlay.rows() == other.rows() && boardInPlay.columns() == other.columns()
                ? boardInPlay
                : other;
    }
}
