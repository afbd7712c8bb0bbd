package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.rules.Rules;
import tictactoe.text.Language;

/** The options that say which board is played on. */
final class BoardOptions {
    @Option(names = "--size", paramLabel = "N|RxC")
    @Nullable
    Rules size;

    @Option(names = "--win", paramLabel = "K", converter = Converters.WinLength.class)
    @Nullable
    Integer winLength;

    Rules rules(Language language) throws UsageError {
        Rules usual = requireNonNullElse(size, Rules.of(3, 3));
        int length = requireNonNullElse(winLength, usual.winLength());
        if (length > usual.longerSide()) {
            throw new UsageError(language, "win_too_long", length, usual.rows(), usual.columns(), usual.longerSide());
        }
        return new Rules(usual.rows(), usual.columns(), length);
    }

    /** Refuses options that say something else than a file does. */
    void requireMatching(String file, Rules rules, Language language) throws UsageError {
        boolean otherSize = size != null && (size.rows() != rules.rows() || size.columns() != rules.columns());
        if (otherSize || requireNonNullElse(winLength, rules.winLength()) != rules.winLength()) {
            throw new UsageError(
                    language,
                    "contradicts",
                    otherSize ? "--size" : "--win",
                    file,
                    rules.rows(),
                    rules.columns(),
                    rules.winLength());
        }
    }
}
