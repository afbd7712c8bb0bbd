package tictactoe.cli;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.console.Computer;
import tictactoe.console.Opponent;
import tictactoe.console.program.ProgramOpponent;
import tictactoe.game.PlayerException;
import tictactoe.gomocup.ProgramPlayer;
import tictactoe.text.Language;

/** The options that put another program in the computer's seat. */
final class OpponentOptions {
    @Option(names = "--opponent", paramLabel = "COMMAND", converter = Converters.NotEmpty.class)
    @Nullable
    String command;

    @Option(names = "--move-time", paramLabel = "MS", converter = Converters.Counting.class)
    int moveMillis = 1_000;

    /** The program or else the level. Why a program could not be started is added to the notes. */
    Opponent open(Language language, List<String> notes) {
        try {
            if (command != null) {
                return new ProgramOpponent(ProgramPlayer.start(command, Duration.ofMillis(moveMillis)));
            }
        } catch (PlayerException failure) {
            notes.add(language.messages("game")
                    .get("opponent.failed", requireNonNull(command), failure.describe(language)));
        } catch (InterruptedException leaving) {
            Thread.currentThread().interrupt();
        }
        return new Computer();
    }
}
