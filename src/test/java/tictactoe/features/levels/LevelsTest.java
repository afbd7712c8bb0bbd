package tictactoe.features.levels;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.text.Language;
import tictactoe.lib.engine.Level;

class LevelsTest {
    @ParameterizedTest
    @CsvSource({"1,random,随机", "2,easy,简单", "3,3,3", "７,7,7", "10,hard,困难", "HARD,hard,困难", "中等,medium,中等"})
    void aLevelIsTypedByNameOrNumberAndShownByNameIfItHasOne(String typed, String english, String chinese) {
        Level level = Levels.parse(typed).orElseThrow();
        assertThat(Levels.word(level, Language.EN)).isEqualTo(english).isEqualTo(level.id());
        assertThat(Levels.word(level, Language.ZH)).isEqualTo(chinese);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "11", "-3", "3.5", "3 4"})
    void nothingElseIsALevel(String typed) {
        assertThat(Levels.parse(typed)).isEmpty();
    }
}
