package tictactoe.features.boards;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.text.Words;

/** {@code --notation}. It also holds what the host has chosen since. */
public final class NotationOption {
    static final class Converter implements ITypeConverter<Notation> {
        @Override
        public Notation convert(String text) {
            return Words.parse("boards.word", Notation.values(), text).orElseThrow();
        }
    }

    @Option(names = "--notation", paramLabel = "N", converter = Converter.class, order = 62)
    @Nullable
    Notation given;

    /** Whether letters are in use with nobody having asked for them. */
    boolean suggested;

    /** Takes whether a file has brought letters. */
    public Notation orUsual(RulePresenter presenter, boolean lettered) {
        suggested = lettered || presenter.usualNotation() == Notation.LETTERS;
        return requireNonNullElse(given, suggested ? Notation.LETTERS : Notation.ROWS);
    }
}
