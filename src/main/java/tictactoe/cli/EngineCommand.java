package tictactoe.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.engine.Level;
import tictactoe.gomocup.Brain;

/** Plays for a tournament manager. */
@Command(name = "engine")
final class EngineCommand implements Callable<Integer> {
    @Option(names = "--level", paramLabel = "L")
    @Nullable
    Level level;

    @Mixin
    SeedOption seed = new SeedOption();

    private final Environment environment;

    EngineCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() {
        new Brain(
                        Main.version(),
                        level,
                        seed.orFromClock(),
                        answer -> environment.out().print(answer + "\r\n"))
                .run(environment.in());
        return 0;
    }
}
