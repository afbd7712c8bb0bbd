package tictactoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.cli.Features;
import tictactoe.core.Environment;
import tictactoe.core.Launcher;
import tictactoe.core.text.Output;
import tictactoe.lib.storage.state.StateFolder;

class DebianPackageTest {
    private static final Pattern FUNCTION_OR_VALUES =
            Pattern.compile("function _picocli_tictactoe_?(\\w*)|_option_args=\\(\"(.*)\"\\) # (--\\S+) values");

    @Test
    void bashCompletesOnlyValuesThatTheGameTakes(@TempDir Path state) {
        List<String> offered = new ArrayList<>();
        String command = "";
        for (Matcher found = FUNCTION_OR_VALUES.matcher(DebianPackage.completion(state)); found.find(); ) {
            if (found.group(1) != null) {
                command = found.group(1);
            } else {
                for (String value : found.group(2).split("\" \"", -1)) {
                    offered.add((command + " " + found.group(3) + " " + value).strip());
                }
            }
        }
        assertThat(offered).contains("--rule connect4", "--lang zh", "host --first friend");
        // The subcommands share the other options with the game.
        offered.removeIf(line -> !line.startsWith("--") && !line.contains("--first"));
        assertThat(offered).allSatisfy(line -> {
            StringWriter said = new StringWriter();
            Output out = new Output(said);
            new Launcher(
                            new Environment(InputStream.nullInputStream(), out, out),
                            Features.all(new StateFolder(state), () -> LocalDate.EPOCH))
                    .run(line.split(" ", -1));
            assertThat(said.toString()).isNotEmpty().doesNotContain("cannot be");
        });
    }
}
