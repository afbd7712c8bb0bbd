package tictactoe.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    @ParameterizedTest
    @CsvSource({"un,do", "LE,'vel '", "re,''", "rev,iew", "悔,棋", "level m,edium", "难度 困,难", "undo x,''"})
    void wordsAreCompletedAsFarAsTheyAgree(String line, String addition) {
        assertThat(Completion.of(line, Language.EN).addition()).isEqualTo(addition);
    }

    @Test
    void fileNamesMayHoldSpacesAndQuotes(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("my game 1.sgf"));
        Files.createFile(folder.resolve("my game 2.sgf"));
        Files.createDirectory(folder.resolve("old"));
        assertThat(Completion.of("load " + folder + "/m", Language.EN))
                .isEqualTo(new Completion("y game ", List.of("my game 1.sgf", "my game 2.sgf")));
        assertThat(Completion.of("load \"" + folder + "/my game 2", Language.EN).addition())
                .isEqualTo(".sgf\"");
        assertThat(Completion.of("save " + folder + "/o", Language.EN).addition())
                .isEqualTo("ld/");
        assertThat(Completion.of("save " + folder + "/none/x", Language.EN).choices())
                .isEmpty();
    }
}
