package tictactoe.app;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.storage.StorageException;
import tictactoe.text.Language;

/**
 * Something to type besides a move. Its words and its help are in the {@code commands} bundles, under its name.
 *
 * @param completer gives what a half-typed argument may become
 * @param suggested whether a typing error may be taken for it
 */
public record Command(
        String name, Argument argument, Handler handler, Function<String, List<String>> completer, boolean suggested) {
    public enum Argument {
        NONE,
        OPTIONAL,
        EXPECTED
    }

    public interface Handler {
        /** Takes the rest of the line as it was typed, which may be empty. */
        void run(String argument) throws StorageException;
    }

    public static Command of(String name, Runnable action) {
        return of(name, Argument.NONE, argument -> action.run());
    }

    public static Command of(String name, Argument argument, Handler handler) {
        return new Command(name, argument, handler, start -> List.of(), true);
    }

    public Command completedBy(Function<String, List<String>> choices) {
        return new Command(name, argument, handler, choices, suggested);
    }

    /** For a command that ends the game, which a wrong guess must never do. */
    public Command neverSuggested() {
        return new Command(name, argument, handler, completer, false);
    }

    /** What a player may type for it, the usual word first. */
    public List<String> words(Language language) {
        return List.of(language.messages("commands").bundle().getString(name).split(" ", -1));
    }

    /** Both languages' words always work. */
    public List<String> words() {
        return Stream.of(Language.values())
                .flatMap(language -> words(language).stream())
                .toList();
    }

    public String help(Language language) {
        return language.messages("commands").get(name + ".help");
    }
}
