package tictactoe.lib.gomocup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.lib.players.PlayerException.Kind;

class CommandWordsTest {
    @Test
    void quotesGroupWordsAndNothingElseIsSpecial() throws Exception {
        assertThat(CommandWords.split(" java  \"my bots/Bot.java\" 'say \"hi\"' --name=\"a b\" \"\" "))
                .containsExactly("java", "my bots/Bot.java", "say \"hi\"", "--name=a b", "");
        assertThat(CommandWords.split("C:\\O'Brien\\bot.exe \"D:\\my data\\\" $HOME;ls *"))
                .containsExactly("C:\\O'Brien\\bot.exe", "D:\\my data\\", "$HOME;ls", "*");
    }

    @Test
    void anOpenQuoteOrNothingIsRefused() {
        for (String command : List.of("java \"Bot.java", "java 'Bot.java", "a\"b")) {
            assertThatThrownBy(() -> CommandWords.split(command)).hasFieldOrPropertyWithValue("kind", Kind.OPEN_QUOTE);
        }
        assertThatThrownBy(() -> CommandWords.split(" ")).hasFieldOrPropertyWithValue("kind", Kind.EMPTY_COMMAND);
    }

    @Test
    void aFileNeedsNoQuotesAndGivesTheName(@TempDir Path folder) throws Exception {
        String file = Files.createFile(folder.resolve("my bot")).toString();
        assertThat(CommandWords.split(file)).containsExactly(file);
        assertThat(CommandWords.name(List.of("python3", "-u", file, "--fast"))).isEqualTo("my bot");
        assertThat(CommandWords.name(List.of("bin/pela", "--fast"))).isEqualTo("pela");
    }
}
