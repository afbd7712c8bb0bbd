package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.app.opening.OpeningCommands;
import tictactoe.app.opening.OpeningRule;
import tictactoe.game.Swap2;
import tictactoe.rules.Game;
import tictactoe.text.Language;

/** {@code --opening-rule}, for a game and for a match. */
final class OpeningOption {
    @Option(names = "--opening-rule", paramLabel = "swap2")
    @Nullable
    OpeningRule given;

    /** The empty board that the options describe. Like gomoku's rules, swap2 makes 15 the usual size. */
    Game start(BoardOptions board, Language language) throws UsageException {
        if (given == OpeningRule.SWAP2 && board.size == null && !board.rule().isTwist()) {
            board.size = OpeningCommands.GOMOKU;
        }
        Game start = board.start(language);
        requireFits(swap2(), start, language);
        return start;
    }

    Swap2 swap2() {
        return requireNonNullElse(given, OpeningRule.OFF).start();
    }

    static void requireFits(Swap2 swap2, Game game, Language language) throws UsageException {
        if (swap2.isOn() && !Swap2.fits(game)) {
            throw new UsageException(language, game.moveNumber() == 0 ? "swap2_board" : "swap2_pass");
        }
    }
}
