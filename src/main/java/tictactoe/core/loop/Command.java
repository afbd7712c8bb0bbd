package tictactoe.core.loop;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;

/**
 * Something to type besides a move.
 *
 * @param key of its words in a bundle, such as {@code core.command.undo}. Its line of help has {@code .help} after that
 * @param completer gives what a half-typed argument may become, on another thread than the loop's
 * @param implied tells, on any thread, the keys that run it and the lines that are its argument with no word in front
 * @param suggested whether a typing error may be taken for it
 */
public record Command(
        String key,
        Effect effect,
        Argument argument,
        Handler handler,
        Function<String, List<String>> completer,
        Predicate<Input> implied,
        boolean suggested) {
    /** What a command does. From that follow what counts as help, where it works and who may type it. */
    public enum Effect {
        /** It changes nothing in the game. */
        SHOWS,
        /** It is the player's own move, or stands in for one. */
        MOVES,
        /** Unless it is refused, the game no longer counts as played with no help. */
        HELPS,
        /** It opens another board, or other positions, to work on. */
        STUDIES,
        /** It changes the round in play, so a mode with another round refuses it, or has its own. */
        CHANGES_GAME,
        /** It chooses what is played. */
        SETS_UP,
        /** It chooses who plays. */
        SEATS,
        /** It reads or writes something of the host's. */
        USES_FILES;

        boolean isOpenToGuests() {
            return this == SHOWS || this == MOVES || this == HELPS || this == CHANGES_GAME;
        }
    }

    public enum Argument {
        NONE,
        OPTIONAL,
        EXPECTED
    }

    public interface Handler {
        /** Takes the rest of the line as it was typed, which may be empty. An exception is told to the player. */
        void run(String argument) throws CommandException;
    }

    /** A {@link Handler} for a command with no argument. */
    public interface Action {
        void run() throws CommandException;
    }

    public static Command of(String key, Effect effect, Action action) {
        return of(key, effect, Argument.NONE, argument -> action.run());
    }

    public static Command of(String key, Effect effect, Argument argument, Handler handler) {
        return new Command(key, effect, argument, handler, start -> List.of(), input -> false, true);
    }

    public Command completedBy(Function<String, List<String>> choices) {
        return new Command(key, effect, argument, handler, choices, implied, suggested);
    }

    public Command impliedBy(Predicate<Input> inputs) {
        return new Command(key, effect, argument, handler, completer, inputs, suggested);
    }

    public Command handledBy(Handler other) {
        return new Command(key, effect, argument, other, completer, implied, suggested);
    }

    /** For a command that ends the game, which a wrong guess must never do. */
    public Command neverSuggested() {
        return new Command(key, effect, argument, handler, completer, implied, false);
    }

    /** The end of its key, which is its usual word in English. */
    public String name() {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    /** The usual one. */
    public String word(Language language) {
        return language.word(key);
    }

    public String help(Language language) {
        return language.text(key + ".help");
    }
}
