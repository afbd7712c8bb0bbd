package tictactoe.features.match;

import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;

/** Adds the subcommand. */
public final class MatchFeature implements Feature {
    @Override
    public String name() {
        return "match";
    }

    @Override
    public void addSubcommands(CommandLine line, Launch launch) {
        line.addSubcommand(new MatchCommand(launch));
    }
}
