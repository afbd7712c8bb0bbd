package tictactoe.lib.gomocup;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.PlayerException.Kind;

/** Splits a command line into words. No shell is involved, so backslashes, {@code $} and {@code ;} are plain text. */
final class CommandWords {
    /** An apostrophe quotes only at the start of a word, so {@code C:\O'Brien\bot.exe} needs no care. */
    private static final Pattern WORD = Pattern.compile("\\G\\s*(?:'([^']*)'|(?!')((?:[^\\s\"]++|\"[^\"]*\")++))");

    private CommandWords() {}

    /** A line that is the name of a file is one word, whatever it holds. */
    static List<String> split(String command) throws PlayerException {
        if (new File(command).isFile()) {
            return List.of(new File(command).getAbsolutePath());
        }
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(command);
        int end = 0;
        while (word.find()) {
            words.add(word.group(1) != null ? word.group(1) : word.group(2).replace("\"", ""));
            end = word.end();
        }
        if (!command.substring(end).isBlank()) {
            throw new PlayerException(Kind.OPEN_QUOTE, "", "");
        }
        if (words.isEmpty()) {
            throw new PlayerException(Kind.EMPTY_COMMAND, "", "");
        }
        return words;
    }

    /** The file that tells one program from another: {@code Bot.java} in {@code java bots/Bot.java}. */
    static String name(List<String> words) {
        return words.stream()
                .skip(1)
                .map(File::new)
                .filter(File::isFile)
                .findFirst()
                .orElse(new File(words.get(0)))
                .getName();
    }
}
