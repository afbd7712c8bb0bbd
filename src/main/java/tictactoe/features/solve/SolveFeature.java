package tictactoe.features.solve;

import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;

/** Adds the subcommand. */
public final class SolveFeature implements Feature {
    @Override
    public String name() {
        return "solve";
    }

    @Override
    public void addSubcommands(CommandLine line, Launch launch) {
        line.addSubcommand(new SolveCommand(launch));
    }
}
