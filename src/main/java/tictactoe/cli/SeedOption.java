package tictactoe.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that makes the levels' moves repeat. */
final class SeedOption {
    /** A seed from the clock stays short enough to read out and type again. */
    private static final long CLOCK_SEEDS = 1_000_000_000;

    @Option(names = "--seed", paramLabel = "S")
    @Nullable
    Long given;

    long orFromClock() {
        return given == null ? System.currentTimeMillis() % CLOCK_SEEDS : given;
    }
}
