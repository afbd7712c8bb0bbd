package tictactoe.features.clock;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.text.Words;

/** {@code --clock}, for the game and for a subcommand that starts one. */
public final class ClockOption {
    static final class Valid implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            Converters.require(isOff(text) || TimeControl.parse(text).isPresent());
            return text;
        }
    }

    @Option(names = "--clock", paramLabel = "M+S", converter = Valid.class, order = 32)
    @Nullable
    String given;

    static boolean isOff(String typed) {
        return Words.is("clock.word.off", typed);
    }

    Optional<TimeControl> control() {
        return Optional.ofNullable(given).flatMap(TimeControl::parse);
    }
}
