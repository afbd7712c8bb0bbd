package tictactoe.lib.storage.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.text.CommandException;

class StateFolderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Linux      | HOME=/h XDG_STATE_HOME=/s         | /s/tictactoe
            Linux      | HOME=/h XDG_STATE_HOME=/s/        | /s/tictactoe
            Linux      | HOME=/h                           | /h/.local/state/tictactoe
            Linux      | HOME=/h XDG_STATE_HOME=           | /h/.local/state/tictactoe
            Linux      | HOME=/h XDG_STATE_HOME=state      | /h/.local/state/tictactoe
            FreeBSD    | HOME=                             | /account/.local/state/tictactoe
            Mac OS X   | HOME=/h                           | /h/Library/Application Support/tictactoe
            Mac OS X   | HOME=/h XDG_STATE_HOME=/s         | /s/tictactoe
            Windows 11 | HOME=/h LOCALAPPDATA=/l           | /l/tictactoe
            Windows 11 | HOME=/h                           | /account/AppData/Local/tictactoe
            Windows 11 | LOCALAPPDATA=/l XDG_STATE_HOME=/s | /s/tictactoe
            """)
    void isWhereTheSystemKeepsSuchFiles(String system, String variables, File expected) {
        Map<String, String> environment = Stream.of(variables.split(" "))
                .map(variable -> variable.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(StateFolder.of(environment, system, "/account").place()).isEqualTo(expected);
    }

    @Test
    void isMadeForItsOwnerAlone(@TempDir Path home) throws Exception {
        Path place = home.resolve("state/tictactoe");
        new StateFolder(place).create();
        assertThat(Files.getPosixFilePermissions(place)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    /** Java gives such an account the home "?". */
    @Test
    void anAccountWithNoHomeHasNone() {
        assertThatExceptionOfType(CommandException.class)
                .isThrownBy(() -> StateFolder.of(Map.of(), "Linux", "?").create())
                .withMessageStartingWith("saves.state.no_folder");
    }
}
