package tictactoe.console;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tictactoe.engine.Level;
import tictactoe.notation.TypedText;

/**
 * What Tab does to a line.
 *
 * @param addition what all choices go on with
 * @param choices the words or file names that fit
 */
record Completion(String addition, List<String> choices) {
    private static final int MOST_FILES = 1000;

    /** Of an empty word, only the given language's choices are listed. */
    static Completion of(String line, Language language) {
        String typed = line.stripLeading();
        int space = typed.indexOf(' ');
        List<String> words = new ArrayList<>();
        if (space < 0) {
            for (Command command : Command.values()) {
                for (String word : wordsFor(typed, command.words().subList(0, 2), language)) {
                    words.add(command.takesArgument() ? word + " " : word);
                }
            }
            return among(words, typed.toLowerCase(Locale.ROOT));
        }
        Command command = Command.named(TypedText.fold(typed.substring(0, space)));
        String argument = typed.substring(space).stripLeading();
        if (command == Command.LEVEL) {
            for (Level level : Level.values()) {
                words.addAll(wordsFor(argument, LevelWords.of(level), language));
            }
            return among(words, argument.toLowerCase(Locale.ROOT));
        }
        return command == Command.SAVE || command == Command.LOAD ? ofFileName(argument) : among(words, argument);
    }

    private static List<String> wordsFor(String typed, List<String> byLanguage, Language language) {
        return typed.isEmpty() ? List.of(byLanguage.get(language.ordinal())) : byLanguage;
    }

    private static Completion ofFileName(String argument) {
        String quote = argument.startsWith("\"") || argument.startsWith("'") ? argument.substring(0, 1) : "";
        String name = argument.substring(quote.length());
        int folderEnd = Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1;
        String start = name.substring(folderEnd);
        try (Stream<Path> files = Files.list(FileName.toPath(name.substring(0, folderEnd)))) {
            return among(
                    files.map(file -> FileName.nameOf(file) + (Files.isDirectory(file) ? "/" : quote))
                            .filter(file -> file.startsWith(start) && (!start.isEmpty() || !file.startsWith(".")))
                            .limit(MOST_FILES)
                            .sorted()
                            .toList(),
                    start);
        } catch (IOException | UncheckedIOException | InvalidPathException unreadable) {
            return new Completion("", List.of());
        }
    }

    private static Completion among(List<String> words, String start) {
        List<String> choices =
                words.stream().filter(word -> word.startsWith(start)).toList();
        String common = choices.isEmpty() ? start : choices.get(0);
        for (String choice : choices) {
            while (!choice.startsWith(common)) {
                common = common.substring(0, common.offsetByCodePoints(common.length(), -1));
            }
        }
        return new Completion(common.substring(start.length()), choices);
    }
}
