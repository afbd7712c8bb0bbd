package tictactoe.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.engine.Level;
import tictactoe.gomocup.Brain;
import tictactoe.text.Language;

/** Plays for a tournament manager. */
@Command(name = "engine")
final class EngineCommand implements Program {
    @Option(names = "--level", paramLabel = "L")
    @Nullable
    Level level;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    public int run(Streams streams, Language language) {
        new Brain(
                        Main.version(),
                        level,
                        seed.orFromClock(),
                        answer -> streams.out().print(answer + "\r\n"))
                .run(streams.in());
        return 0;
    }
}
