package tictactoe.features.clock;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.core.text.TypedText;

/** The time that each person starts with, and what each move adds to it. */
record TimeControl(Duration initial, Duration increment) {
    private static final String NUMBER = "(\\d{1,4}(?:\\.\\d{0,6})?|\\.\\d{1,6})";
    private static final Pattern TYPED = Pattern.compile(NUMBER + "(?: *\\+ *" + NUMBER + ")?");
    private static final Duration LONGEST = Duration.ofDays(1);
    private static final Duration LONGEST_INCREMENT = Duration.ofHours(1);

    /** Reads minutes and seconds such as {@code 5+3}, {@code 0.5} or {@code 10 + 0}. */
    static Optional<TimeControl> parse(String typed) {
        Matcher parts = TYPED.matcher(TypedText.normalize(typed).replace('。', '.'));
        if (!parts.matches()) {
            return Optional.empty();
        }
        Duration initial = times(parts.group(1), Duration.ofMinutes(1));
        Duration increment = parts.group(2) == null ? Duration.ZERO : times(parts.group(2), Duration.ofSeconds(1));
        return initial.isZero() || initial.compareTo(LONGEST) > 0 || increment.compareTo(LONGEST_INCREMENT) > 0
                ? Optional.empty()
                : Optional.of(new TimeControl(initial, increment));
    }

    /** As it is typed. */
    @Override
    public String toString() {
        return inUnits(initial, Duration.ofMinutes(1)) + "+" + inUnits(increment, Duration.ofSeconds(1));
    }

    private static String inUnits(Duration time, Duration unit) {
        return BigDecimal.valueOf(time.toMillis())
                .divide(BigDecimal.valueOf(unit.toMillis()), 6, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Duration times(String number, Duration unit) {
        return Duration.ofMillis(new BigDecimal(number)
                .multiply(BigDecimal.valueOf(unit.toMillis()))
                .longValue());
    }
}
