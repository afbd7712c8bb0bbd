package tictactoe.console.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.text.Language;

class CompletionTest {
    private final Completion completion = new Completion(Language.EN);

    @ParameterizedTest
    @CsvSource({"un,undo", "LE,'level '", "rev,review", "悔,悔棋", "level m,medium", "难度 困,困难"})
    void aWordIsCompletedInEitherLanguage(String line, String word) {
        assertThat(completion.choices(line)).containsExactly(word);
    }

    @Test
    void levelsAreOfferedByNameOrElseByNumber() {
        assertThat(String.join(" ", completion.choices("level "))).isEqualTo("random easy 3 4 medium 6 7 8 9 hard");
        assertThat(completion.choices("level 1")).containsExactly("1", "10");
    }

    @Test
    void fileNamesMayHoldSpacesAndQuotes(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("my game 1.sgf"));
        Files.createFile(folder.resolve("my game 2.sgf"));
        Files.createDirectory(folder.resolve("old"));
        assertThat(completion.choices("load " + folder + "/m"))
                .containsExactly(folder + "/my game 1.sgf", folder + "/my game 2.sgf");
        assertThat(completion.choices("load \"" + folder + "/my game 2"))
                .containsExactly("\"" + folder + "/my game 2.sgf\"");
        assertThat(completion.choices("save " + folder + "/o")).containsExactly(folder + "/old/");
        assertThat(completion.choices("save " + folder + "/none/x")).isEmpty();
        assertThat(completion.choices("redo x")).isEmpty();
    }
}
