package tictactoe.cli;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;
import tictactoe.console.LevelWords;
import tictactoe.console.Messages;
import tictactoe.engine.Level;
import tictactoe.notation.TypedText;
import tictactoe.rules.Rules;

/** The options that were given, as checked values. Each method returns null for an option that is absent. */
final class Options {
    private final ParseResult parsed;
    private final Messages messages;

    Options(ParseResult parsed, Messages messages) {
        this.parsed = parsed;
        this.messages = messages;
    }

    /** The subcommand's name, or "" for a game. */
    String command() {
        return parsed.commandSpec().parent() == null ? "" : parsed.commandSpec().name();
    }

    boolean has(String name) {
        return parsed.hasMatchedOption(name);
    }

    String textOrEmpty(String name) {
        return parsed.matchedOptionValue(name, "");
    }

    @Nullable
    String text(String name) throws UsageError {
        String text = has(name) ? textOrEmpty(name) : null;
        if (text != null && text.isEmpty()) {
            throw new UsageError(messages.get("usage.no_value", name, messages.get("allowed." + name)));
        }
        return text;
    }

    @Nullable
    String oneOf(String name, List<String> allowed) throws UsageError {
        String text = text(name);
        if (text != null && !allowed.contains(TypedText.fold(text))) {
            throw badValue(name);
        }
        return text == null ? null : TypedText.fold(text);
    }

    @Nullable
    Long number(String name, long min, long max) throws UsageError {
        String text = text(name);
        return text == null ? null : number(name, TypedText.fold(text), min, max);
    }

    private long number(String name, String text, long min, long max) throws UsageError {
        try {
            long number = Long.parseLong(text.strip());
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            throw badValue(name);
        }
        throw badValue(name);
    }

    /** The usual rules for {@code --size}. */
    @Nullable
    Rules size() throws UsageError {
        String text = text("--size");
        if (text == null) {
            return null;
        }
        String sides = TypedText.fold(text).replace('×', 'x').replace('*', 'x');
        int cross = sides.indexOf('x');
        return Rules.of(
                (int) number("--size", cross < 0 ? sides : sides.substring(0, cross), Rules.MIN_SIDE, Rules.MAX_SIDE),
                (int) number("--size", sides.substring(cross + 1), Rules.MIN_SIDE, Rules.MAX_SIDE));
    }

    @Nullable
    Level level() throws UsageError {
        String text = text("--level");
        Level level = text == null ? null : LevelWords.parse(text);
        if (text != null && level == null) {
            throw badValue("--level");
        }
        return level;
    }

    @Nullable
    Integer winLength() throws UsageError {
        Long length = number("--win", Rules.MIN_WIN_LENGTH, Rules.MAX_SIDE);
        return length == null ? null : length.intValue();
    }

    /** The rules that {@code --size} and {@code --win} give, with their defaults. */
    Rules rules() throws UsageError {
        Rules usual = Objects.requireNonNullElse(size(), Rules.of(3, 3));
        int winLength = Objects.requireNonNullElse(winLength(), usual.winLength());
        if (winLength > usual.longerSide()) {
            throw new UsageError(
                    messages.get("usage.win_too_long", winLength, usual.rows(), usual.columns(), usual.longerSide()));
        }
        return new Rules(usual.rows(), usual.columns(), winLength);
    }

    UsageError badValue(String name) {
        return new UsageError(
                messages.get("usage.bad_value", name, textOrEmpty(name), messages.get("allowed." + name)));
    }
}
