package tictactoe.core;

import java.util.Comparator;
import java.util.ListResourceBundle;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** The texts of {@code --help} for picocli: every key that starts with {@code cli.} in the core's or a feature's bundle. */
final class UsageBundle extends ListResourceBundle {
    /** Each option says where it stands, whichever feature brings it. picocli's own, such as {@code --help}, come last. */
    static final Comparator<OptionSpec> OPTION_ORDER =
            Comparator.comparingInt(option -> option.order() < 0 ? Integer.MAX_VALUE : option.order());

    private static final String PREFIX = "cli.";

    private final Launch launch;

    UsageBundle(Launch launch) {
        this.launch = launch;
    }

    /** Has a command and its subcommands explain themselves with these texts. */
    void applyTo(CommandLine line) {
        line.setResourceBundle(this).setHelpFactory((command, colours) -> new CommandLine.Help(command, colours) {
            @Override
            public Comparator<OptionSpec> createDefaultOptionSort() {
                return OPTION_ORDER;
            }
        });
    }

    @Override
    protected Object[][] getContents() {
        return Stream.concat(Stream.of("core"), launch.features().stream().map(Feature::name))
                .map(launch.language()::bundle)
                .flatMap(bundle -> bundle.keySet().stream()
                        .filter(key -> key.startsWith(PREFIX))
                        .map(key -> new Object[] {key.substring(PREFIX.length()), bundle.getString(key)}))
                .toArray(Object[][]::new);
    }
}
