package tictactoe.cli;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.app.Session;
import tictactoe.game.PlayerException;
import tictactoe.gomocup.ProgramPlayer;

/** The options that put another program in the computer's seat. */
final class OpponentOptions {
    @Option(names = "--opponent", paramLabel = "COMMAND", converter = Converters.NotEmpty.class)
    @Nullable
    String command;

    @Option(names = "--move-time", paramLabel = "MS", converter = Converters.Counting.class)
    int moveMillis = 1_000;

    /** Seats the program, if one was named. Returns why it could not be started, if so. */
    List<String> start(Session session) {
        try {
            if (command != null) {
                session.setProgram(ProgramPlayer.start(command, Duration.ofMillis(moveMillis)));
            }
        } catch (PlayerException e) {
            return List.of(session.messages("game")
                    .get("opponent.failed", requireNonNull(command), e.describe(session.language())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return List.of();
    }
}
