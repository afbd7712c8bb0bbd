package tictactoe.cli;

import static java.util.Objects.requireNonNull;

import tictactoe.text.Language;

/** The command line is wrong. The message is for the player, in their language. */
final class UsageError extends Exception {
    /** Takes a message of the {@code cli} bundle. */
    UsageError(Language language, String key, Object... arguments) {
        super(language.messages("cli").get(key, arguments));
    }

    static UsageError badValue(Language language, String option, String value) {
        return new UsageError(language, "bad_value", option, value, allowed(language, option));
    }

    static UsageError noValue(Language language, String option) {
        return new UsageError(language, "no_value", option, allowed(language, option));
    }

    private static String allowed(Language language, String option) {
        return language.messages("cli").get("allowed." + option);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
