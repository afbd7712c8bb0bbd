package tictactoe.cli;

import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import tictactoe.app.Words;
import tictactoe.app.opening.OpeningRule;
import tictactoe.engine.Level;
import tictactoe.format.Notation;
import tictactoe.format.SizeText;
import tictactoe.format.TypedText;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** Reads the values of options, in any letter case or full-width form. Any exception means that a value is wrong. */
final class Converters {
    private static final double MAX_SECONDS = 1e9;

    /** A whole number within limits. */
    abstract static class Range implements ITypeConverter<Integer> {
        private final int min;
        private final int max;

        Range(int min, int max) {
            this.min = min;
            this.max = max;
        }

        @Override
        public Integer convert(String text) {
            int number = Integer.parseInt(TypedText.fold(text));
            require(number >= min && number <= max);
            return number;
        }
    }

    static final class WinLength extends Range {
        WinLength() {
            super(Rules.MIN_WIN_LENGTH, Rules.MAX_SIDE);
        }
    }

    static final class People extends Range {
        People() {
            super(0, 2);
        }
    }

    static final class Threads extends Range {
        Threads() {
            super(1, 64);
        }
    }

    static final class Counting extends Range {
        Counting() {
            super(1, 1_000_000_000);
        }
    }

    static final class NotEmpty implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            require(!text.isEmpty());
            return text;
        }
    }

    private Converters() {}

    static CommandLine register(CommandLine line) {
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Long.class, text -> Long.valueOf(TypedText.fold(text)))
                .registerConverter(
                        Level.class, text -> Words.parse(Level.values(), text).orElseThrow())
                .registerConverter(Rule.class, text -> Words.rule(text).orElseThrow())
                .registerConverter(
                        Notation.class,
                        text -> Words.parse(Notation.values(), text).orElseThrow())
                .registerConverter(
                        OpeningRule.class,
                        text -> Words.parse(OpeningRule.values(), text).orElseThrow())
                .registerConverter(Rules.class, text -> SizeText.parse(text).orElseThrow())
                .registerConverter(Duration.class, Converters::seconds);
    }

    private static Duration seconds(String text) {
        String number = TypedText.fold(text);
        require(number.matches("\\d*\\.?\\d+") && Double.parseDouble(number) > 0);
        return Duration.ofNanos((long) (Math.min(Double.parseDouble(number), MAX_SECONDS) * 1e9));
    }

    private static void require(boolean allowed) {
        if (!allowed) {
            throw new IllegalArgumentException();
        }
    }
}
