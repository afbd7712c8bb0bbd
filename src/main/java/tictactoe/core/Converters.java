package tictactoe.core;

import picocli.CommandLine.ITypeConverter;
import tictactoe.core.text.TypedText;

/** Reads the values of options, in full-width forms too. Any exception means that a value is wrong. */
public final class Converters {
    /** A whole number within limits. */
    public abstract static class Range implements ITypeConverter<Integer> {
        private final int min;
        private final int max;

        protected Range(int min, int max) {
            this.min = min;
            this.max = max;
        }

        @Override
        public Integer convert(String text) {
            int number = Integer.parseInt(TypedText.normalize(text));
            require(number >= min && number <= max);
            return number;
        }
    }

    static final class People extends Range {
        People() {
            super(0, 2);
        }
    }

    public static final class Threads extends Range {
        Threads() {
            super(1, 64);
        }
    }

    public static final class Counting extends Range {
        Counting() {
            super(1, 1_000_000_000);
        }
    }

    public static final class NotEmpty implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            require(!text.isEmpty());
            return text;
        }
    }

    private Converters() {}

    public static void require(boolean allowed) {
        if (!allowed) {
            throw new IllegalArgumentException();
        }
    }
}
