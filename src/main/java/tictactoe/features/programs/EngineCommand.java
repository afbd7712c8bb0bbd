package tictactoe.features.programs;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.core.Environment;
import tictactoe.core.Launch;
import tictactoe.core.Launcher;
import tictactoe.core.SeedOption;
import tictactoe.features.levels.Levels;
import tictactoe.lib.engine.Level;
import tictactoe.lib.gomocup.Brain;

/** Plays for a tournament manager. */
@Command(name = "engine")
final class EngineCommand implements Callable<Integer> {
    @Option(names = "--level", paramLabel = "L", converter = Levels.Converter.class, order = 20)
    @Nullable
    Level level;

    @Mixin
    SeedOption seed;

    private final Environment environment;

    EngineCommand(Launch launch) {
        environment = launch.environment();
        seed = new SeedOption(launch);
    }

    @Override
    public Integer call() {
        new Brain(
                        Launcher.version(),
                        level,
                        seed.orFromClock(),
                        answer -> environment.out().print(answer + "\r\n"))
                .run(environment.in());
        return 0;
    }
}
