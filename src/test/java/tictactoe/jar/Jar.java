package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The packaged jar, run as a process with pipes. */
public final class Jar {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final String PATH =
            Path.of("target", "tictactoe.jar").toAbsolutePath().toString();

    /** Options that spare a JVM which lives for a second. The build sets them for tests, and a benchmark gets none. */
    public static final List<String> QUICK = Stream.of(
                    System.getProperty("quick.jvm.options", "").split(" "))
            .filter(option -> !option.isEmpty())
            .toList();

    /** The start of a command line that the game splits, as for {@code --opponent}. */
    public static final String QUICK_JAVA = '"' + JAVA + "\" " + String.join(" ", QUICK);

    /** Writes a process's standard input. */
    public interface Feed {
        void write(OutputStream input) throws IOException;
    }

    public record Result(int status, String out, String err) {}

    private Jar() {}

    /** Arguments that start with {@code -X} or {@code -D} go to the JVM. The locale is C, and the folder is home. */
    public static ProcessBuilder command(Path folder, String... arguments) {
        Map<Boolean, List<String>> forJvm =
                Stream.of(arguments).collect(Collectors.partitioningBy(argument -> argument.matches("-[XD].*")));
        // What fits in a heap depends on the collector, so a test of that gets the player's JVM.
        List<String> quick =
                forJvm.get(true).stream().anyMatch(option -> option.startsWith("-Xmx")) ? List.of() : QUICK;
        ProcessBuilder builder = new ProcessBuilder(
                Stream.of(List.of(JAVA), quick, forJvm.get(true), List.of("-jar", PATH), forJvm.get(false))
                        .flatMap(List::stream)
                        .toList());
        builder.environment()
                .keySet()
                .removeIf(name -> name.endsWith("JAVA_OPTIONS") || name.equals("JAVA_TOOL_OPTIONS"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().putAll(homeIn(folder));
        return builder.directory(folder.toFile());
    }

    /** The variables that make a folder the player's home on every system, so that the real one is left alone. */
    static Map<String, String> homeIn(Path folder) {
        String home = folder.toAbsolutePath().normalize().toString();
        String state = Path.of(home, "state").toString();
        return Map.of("HOME", home, "XDG_STATE_HOME", state, "LOCALAPPDATA", state);
    }

    public static Result run(ProcessBuilder command, String input) throws Exception {
        return run(command, stream -> stream.write(input.getBytes(UTF_8)));
    }

    public static Result run(ProcessBuilder command, Feed feed) throws Exception {
        Process process = command.start();
        try {
            feed(process, feed);
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
            return new Result(process.waitFor(), out, err);
        } finally {
            process.destroyForcibly();
        }
    }

    /** Feeds the process in the background, and then ends its input. */
    public static void feed(Process process, Feed feed) {
        new Thread(() -> {
                    try (OutputStream input = process.getOutputStream()) {
                        feed.write(input);
                    } catch (IOException stoppedReading) {
                        // A game may end before its input does.
                    }
                })
                .start();
    }
}
