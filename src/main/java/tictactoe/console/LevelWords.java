package tictactoe.console;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.notation.TypedText;

/** The names of the levels. Like commands, both languages' words always work. */
public final class LevelWords {
    private LevelWords() {}

    public static @Nullable Level parse(String typed) {
        String word = TypedText.fold(typed);
        for (Level level : Level.values()) {
            if (of(level).contains(word)) {
                return level;
            }
        }
        return null;
    }

    /** The English word, then the Chinese one. */
    static List<String> of(Level level) {
        return List.of(
                level.id(),
                switch (level) {
                    case RANDOM -> "随机";
                    case EASY -> "简单";
                    case MEDIUM -> "中等";
                    case HARD -> "困难";
                });
    }
}
