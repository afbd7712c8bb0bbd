package tictactoe.console.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.impl.completer.ArgumentCompleter.ArgumentLine;
import tictactoe.console.input.Command;
import tictactoe.console.input.Words;
import tictactoe.engine.Level;
import tictactoe.format.Notation;
import tictactoe.rules.Variant;
import tictactoe.storage.FileName;
import tictactoe.text.Language;

/** What Tab offers: commands, the words that follow them, and file names. */
record Completion(Language language) implements Completer {

    /** A line has at most two words to complete: a command, and all the rest, which may hold spaces. */
    static ParsedLine parse(String line, int cursor, Parser.ParseContext context) {
        String word = word(line.substring(0, cursor));
        return new ArgumentLine(word, word.length());
    }

    private static String word(String typed) {
        String line = typed.stripLeading();
        return line.substring(line.indexOf(' ') + 1).stripLeading();
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        for (String choice : choices(reader.getBuffer().upToCursor())) {
            candidates.add(new Candidate(choice, choice, null, null, null, null, false));
        }
    }

    /** What the last word of a half-typed line may become. */
    List<String> choices(String typed) {
        String[] parts = typed.stripLeading().split(" ", 2);
        String start = word(typed);
        if (parts.length == 1) {
            return among(Command.values(), start);
        }
        return switch (Words.parse(Command.values(), parts[0]).orElse(Command.QUIT)) {
            case LEVEL -> among(Level.values(), start);
            case RULE -> among(Variant.values(), start);
            case NOTATION -> among(Notation.values(), start);
            case HELP -> among(Command.values(), start);
            case SAVE, LOAD -> FileName.completions(start);
            default -> List.of();
        };
    }

    /** For an empty start, each meaning is listed once, in the player's own language. */
    private List<String> among(Enum<?>[] meanings, String start) {
        List<String> words = new ArrayList<>();
        for (Language spoken : start.isEmpty() ? List.of(language) : List.of(Language.values())) {
            for (Enum<?> meaning : meanings) {
                boolean goesOn = meaning instanceof Command command && command.usuallyGoesOn();
                words.add(Words.of(meaning, spoken) + (goesOn ? " " : ""));
                if (meaning instanceof Level level && !start.isEmpty()) {
                    words.add(String.valueOf(level.number()));
                }
            }
        }
        return words.stream()
                .filter(word -> word.startsWith(start.toLowerCase(Locale.ROOT)))
                .distinct()
                .toList();
    }
}
