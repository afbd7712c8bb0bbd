package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.core.Environment;
import tictactoe.core.Launcher;
import tictactoe.core.text.Output;
import tictactoe.lib.storage.state.StateFolder;

/** One run of the program in this JVM, with piped input. */
public record Run(int status, String out, String err) {
    static final LocalDate TODAY = LocalDate.of(2028, 2, 29);

    /** Among the arguments, this leaves the language to the program. */
    static final String NO_LANGUAGE = "no --lang";

    /** In English unless the arguments say otherwise. */
    static String[] arguments(Object... arguments) {
        List<String> args =
                new ArrayList<>(Stream.of(arguments).map(Object::toString).toList());
        if (!args.remove(NO_LANGUAGE) && !args.contains("--lang")) {
            args.add(0, "--lang=en");
        }
        return args.toArray(String[]::new);
    }

    /** A slash in the input, with spaces around it, ends a line. */
    public static Run of(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Environment environment = new Environment(
                new ByteArrayInputStream(input.replace(" / ", "\n").getBytes(UTF_8)), Output.of(out), Output.of(err));
        int status = launcher(environment).run(arguments(arguments));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** With every feature. A pipe never uses the state folder. */
    static Launcher launcher(Environment environment) {
        return new Launcher(environment, Features.all(new StateFolder(Path.of("target", "unused-state")), () -> TODAY));
    }

    List<String> moves() {
        return out.lines().filter(line -> line.matches("[XO] plays \\d+ \\d+")).toList();
    }

    void assertRefused(int expectedStatus, String... words) {
        assertThat(status).isEqualTo(expectedStatus);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(words);
    }
}
