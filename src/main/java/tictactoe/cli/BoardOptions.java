package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.text.Language;

/** The options that say which board is played on. */
final class BoardOptions {
    @Option(names = "--size", paramLabel = "N|RxC")
    @Nullable
    Rules size;

    @Option(names = "--win", paramLabel = "K", converter = Converters.WinLength.class)
    @Nullable
    Integer winLength;

    @Option(names = "--rule", paramLabel = "R")
    @Nullable
    Variant rule;

    Variant variant() {
        return requireNonNullElse(rule, Variant.FREESTYLE);
    }

    /** The empty board that the options describe. */
    Game start(Language language) throws UsageException {
        Rules rules = rules(language);
        if (!variant().fits(rules)) {
            throw new UsageException(language, "renju_needs_five", rules.rows(), rules.columns(), rules.winLength());
        }
        return Game.start(rules, variant());
    }

    Rules rules(Language language) throws UsageException {
        Rules usual = requireNonNullElse(size, variant() == Variant.FREESTYLE ? Rules.of(3, 3) : Rules.of(15, 15));
        int length = requireNonNullElse(winLength, usual.winLength());
        if (length > usual.longerSide()) {
            throw new UsageException(
                    language, "win_too_long", length, usual.rows(), usual.columns(), usual.longerSide());
        }
        return new Rules(usual.rows(), usual.columns(), length);
    }

    /** What to say if a file names another rule than the one that was asked for. */
    List<String> unusedIn(Game loaded, Language language) {
        return rule == null || rule == loaded.variant()
                ? List.of()
                : List.of(language.messages("cli").get("unused", "--rule"));
    }

    /** Refuses options that say something else than a file does. */
    void requireMatching(String file, Rules rules, Language language) throws UsageException {
        boolean otherSize = size != null && (size.rows() != rules.rows() || size.columns() != rules.columns());
        if (otherSize || requireNonNullElse(winLength, rules.winLength()) != rules.winLength()) {
            throw new UsageException(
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
