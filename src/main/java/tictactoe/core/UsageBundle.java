package tictactoe.core;

import java.util.ListResourceBundle;
import java.util.stream.Stream;

/** The texts of {@code --help} for picocli: every key that starts with {@code cli.} in the core's or a feature's bundle. */
final class UsageBundle extends ListResourceBundle {
    private static final String PREFIX = "cli.";

    private final Launch launch;

    UsageBundle(Launch launch) {
        this.launch = launch;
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
