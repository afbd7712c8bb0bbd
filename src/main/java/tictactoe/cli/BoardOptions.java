package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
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
    Rule rule;

    Rule rule() {
        return requireNonNullElse(rule, Variant.FREESTYLE);
    }

    /** The empty board that the options describe. */
    Game start(Language language) throws UsageException {
        Rules rules = rules(language);
        if (rule().isTwist() && !rule().fits(rules)) {
            Rules only = rule().usualBoard();
            throw new UsageException(
                    language, "twist_size", rule().id(), only.rows(), only.columns(), only.winLength());
        }
        if (!rule().fits(rules)) {
            throw new UsageException(language, "renju_needs_five", rules.rows(), rules.columns(), rules.winLength());
        }
        return Game.start(rules, rule());
    }

    Rules rules(Language language) throws UsageException {
        Rules usual = size == null ? rule().usualBoard() : rule().boardOf(size.rows(), size.columns());
        int length = requireNonNullElse(winLength, usual.winLength());
        if (length > usual.longerSide()) {
            throw new UsageException(
                    language, "win_too_long", length, usual.rows(), usual.columns(), usual.longerSide());
        }
        return new Rules(usual.rows(), usual.columns(), length);
    }

    /** The protocol has no twists, so a program is refused before it is started. */
    static void requireProgramCanPlay(Game game, Language language) throws UsageException {
        if (game.rule().isTwist()) {
            throw new UsageException(language, "twist_program", game.rule().id());
        }
    }

    /** What to say if a file names another rule than the one that was asked for. */
    List<String> unusedIn(Game loaded, Language language) {
        return rule == null || rule.equals(loaded.rule())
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
