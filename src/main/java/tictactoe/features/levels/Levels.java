package tictactoe.features.levels;

import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import tictactoe.core.text.Language;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.Words;
import tictactoe.lib.engine.Level;

/** The levels as a player names and chooses them: by number, and four of them by name. */
public final class Levels {
    public static final class Converter implements ITypeConverter<Level> {
        @Override
        public Level convert(String text) {
            return parse(text).orElseThrow();
        }
    }

    private Levels() {}

    public static Optional<Level> parse(String typed) {
        return NumberParser.parse(typed)
                .filter(number -> number >= 1 && number <= Level.HARD.number())
                .map(Level::of)
                .or(() -> named(typed));
    }

    static Optional<Level> named(String typed) {
        return Stream.of(Level.values())
                .filter(level -> level.hasName() && Words.is(Language.key("levels.word", level), typed))
                .findFirst();
    }

    /** Its name, or else its number. */
    public static String word(Level level, Language language) {
        return level.hasName() ? Words.of("levels.word", level, language) : String.valueOf(level.number());
    }
}
