package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.engine.Level;
import tictactoe.text.Language;

class WordsTest {
    @ParameterizedTest
    @CsvSource({"1,random,随机", "2,easy,简单", "3,3,3", "７,7,7", "10,hard,困难", "HARD,hard,困难", "中等,medium,中等"})
    void aLevelIsTypedByNameOrNumberAndShownByNameIfItHasOne(String typed, String english, String chinese) {
        Level level = Words.parse(Level.values(), typed).orElseThrow();
        assertThat(Words.of(level, Language.EN)).isEqualTo(english).isEqualTo(level.id());
        assertThat(Words.of(level, Language.ZH)).isEqualTo(chinese);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "11", "-3", "3.5", "3 4"})
    void nothingElseIsALevel(String typed) {
        assertThat(Words.parse(Level.values(), typed)).isEmpty();
    }
}
