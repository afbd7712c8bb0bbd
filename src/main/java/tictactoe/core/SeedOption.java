package tictactoe.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that makes the computer's moves repeat. */
public final class SeedOption {
    @Option(names = "--seed", paramLabel = "S", order = 40)
    @Nullable
    Long given;

    private final Launch launch;

    public SeedOption(Launch launch) {
        this.launch = launch;
    }

    public Optional<Long> given() {
        return Optional.ofNullable(given);
    }

    public long orFromClock() {
        return given().orElseGet(launch.environment().seeds()::getAsLong);
    }
}
