package tictactoe.features.live.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaletteTest {
    @ParameterizedTest
    @CsvSource({
        "'', '', en_US.UTF-8, true",
        "'', '', kok_IN.utf8, true",
        "'', UTF-8, '', true",
        "C.UTF-8, '', zh_CN.UTF-8, true",
        "'', '', '', false",
        "C, '', en_US.UTF-8, false",
        "'', '', de_DE.ISO-8859-1, false",
        "'', zh_TW.UTF-8, en_US.UTF-8, false",
        "'', '', ja_JP.UTF-8, false",
        "'', '', ko_KR.utf8, false"
    })
    void glyphsNeedAUtf8LocaleThatIsNotEastAsian(String all, String characters, String lang, boolean glyphs) {
        Map<String, String> environment = Map.of("LC_ALL", all, "LC_CTYPE", characters, "LANG", lang);
        assertThat(Palette.of(256, environment).hasGlyphs()).isEqualTo(glyphs);
        assertThat(Palette.of(8, environment).hasGlyphs()).isFalse();
    }

    @Test
    void noColorCountsUnlessItIsEmpty() {
        assertThat(Palette.of(256, Map.of("NO_COLOR", "1")).hasColour()).isFalse();
        assertThat(Palette.of(256, Map.of("NO_COLOR", "")).hasColour()).isTrue();
    }
}
