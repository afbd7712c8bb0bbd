package tictactoe.features.swap2;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import tictactoe.core.UsageException;
import tictactoe.core.game.TurnOrder;
import tictactoe.core.text.Words;
import tictactoe.features.boards.BoardOptions;
import tictactoe.rules.Game;

/** {@code --opening-rule}, for a game and for a match. */
public final class OpeningOption {
    static final class Converter implements ITypeConverter<OpeningRule> {
        @Override
        public OpeningRule convert(String text) {
            return Words.parse("swap2.word", OpeningRule.values(), text).orElseThrow();
        }
    }

    private final BoardOptions board;
    private Optional<OpeningRule> given = Optional.empty();

    public OpeningOption(BoardOptions board) {
        this.board = board;
    }

    @Option(names = "--opening-rule", paramLabel = "swap2", converter = Converter.class, order = 13)
    void set(@Nullable OpeningRule rule) {
        given = Optional.ofNullable(rule);
        board.setGomokuUsual(rule == OpeningRule.SWAP2);
    }

    Optional<OpeningRule> given() {
        return given;
    }

    public TurnOrder order() {
        return given.orElse(OpeningRule.OFF).order();
    }

    public static void requireFits(TurnOrder order, Game game) throws UsageException {
        if (!order.fits(game)) {
            throw new UsageException(order.fits(Game.from(game.origin())) ? "swap2.usage.pass" : "swap2.usage.board");
        }
    }
}
