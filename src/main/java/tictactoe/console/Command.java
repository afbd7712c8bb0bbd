package tictactoe.console;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word that the prompt understands. Both languages' words always work. */
enum Command {
    HELP("help", "帮助", "?"),
    QUIT("quit", "退出", "q", "exit"),
    NEW("new", "新局"),
    UNDO("undo", "悔棋"),
    REDO("redo", "重做"),
    RESIGN("resign", "认输"),
    HINT("hint", "提示"),
    LEVEL("level", "难度"),
    REVIEW("review", "复盘"),
    REPLAY("replay", "回放"),
    SAVE("save", "保存"),
    LOAD("load", "读取");

    private final List<String> words;

    Command(String... words) {
        this.words = List.of(words);
    }

    /** The English word, the Chinese word, then any others. */
    List<String> words() {
        return words;
    }

    boolean takesArgument() {
        return this == LEVEL || this == SAVE || this == LOAD;
    }

    static @Nullable Command named(String word) {
        for (Command command : values()) {
            if (command.words.contains(word)) {
                return command;
            }
        }
        return null;
    }

    /** The command word that one slip of the finger turns into this word, or null. */
    static @Nullable String nearMiss(String typed) {
        for (Command command : values()) {
            for (String word : command.words) {
                if (word.length() > 1 && typed.length() > 1 && isOneSlipApart(typed, word)) {
                    return word;
                }
            }
        }
        return null;
    }

    /** One character wrong, missing or extra, or two neighbours swapped. */
    private static boolean isOneSlipApart(String one, String other) {
        int same = 0;
        while (same < one.length() && same < other.length() && one.charAt(same) == other.charAt(same)) {
            same++;
        }
        String left = one.substring(same);
        String right = other.substring(same);
        if (left.isEmpty() || right.isEmpty()) {
            return left.length() + right.length() == 1;
        }
        return left.substring(1).equals(right.substring(1))
                || left.substring(1).equals(right)
                || left.equals(right.substring(1))
                || (left.length() > 1 && right.equals("" + left.charAt(1) + left.charAt(0) + left.substring(2)));
    }
}
