package tictactoe.features.boards;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.UsageException;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** The options that say which board is played on. */
public final class BoardOptions {
    public static final Rules GOMOKU = Rules.of(15, 15);

    static final class Size implements ITypeConverter<Rules> {
        @Override
        public Rules convert(String text) {
            return SizeParser.parse(text).orElseThrow();
        }
    }

    static final class WinLength extends Converters.Range {
        WinLength() {
            super(Rules.MIN_WIN_LENGTH, Rules.MAX_SIDE);
        }
    }

    @Option(names = "--size", paramLabel = "N|RxC", converter = Size.class, order = 10)
    public @Nullable Rules size;

    @Option(names = "--win", paramLabel = "K", converter = WinLength.class, order = 11)
    public @Nullable Integer winLength;

    /** The command {@code rule} changes it, as it also goes for a file that names none. */
    @Option(names = "--rule", paramLabel = "R", order = 12)
    public @Nullable Rule rule;

    private boolean gomokuUsual;

    public Rule rule() {
        return requireNonNullElse(rule, Variant.FREESTYLE);
    }

    /** For an option that, like gomoku's rules, makes 15 the usual size. */
    public void setGomokuUsual(boolean usual) {
        gomokuUsual = usual;
    }

    /** The empty board that the options describe. */
    public Game start() throws UsageException {
        Rules rules = rules();
        if (rule().isTwist() && !rule().fits(rules)) {
            Rules only = rule().usualBoard();
            throw new UsageException(
                    "boards.usage.twist_size", rule().id(), only.rows(), only.columns(), only.winLength());
        }
        if (!rule().fits(rules)) {
            throw new UsageException("boards.usage.renju_needs_five", rules.rows(), rules.columns(), rules.winLength());
        }
        return Game.start(rules, rule());
    }

    private Rules rules() throws UsageException {
        Rules unsized = gomokuUsual && !rule().isTwist() ? GOMOKU : rule().usualBoard();
        Rules usual = size == null ? unsized : rule().boardOf(size.rows(), size.columns());
        int length = requireNonNullElse(winLength, usual.winLength());
        if (length > usual.longerSide()) {
            throw new UsageException(
                    "boards.usage.win_too_long", length, usual.rows(), usual.columns(), usual.longerSide());
        }
        return new Rules(usual.rows(), usual.columns(), length);
    }

    /** Whether a rule was asked for, and the game has another. */
    public boolean isOtherRule(Game game) {
        return rule != null && !rule.equals(game.rule());
    }
}
