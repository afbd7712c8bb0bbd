package tictactoe.features.live.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.loop.Message;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.features.live.screen.TextWidth;
import tictactoe.rules.Cell;

class WrappingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"a word, ", "x", "五子棋。", "\uD83D\uDE00", "e\u0301", "\uDB40\uDD00x\u0301\u0301\u0301\u0301"})
    void aLongParagraphLosesNothingAndEveryLineFits(String piece) {
        String text = piece.repeat(3_000);
        List<String> lines = Wrapping.wrap(List.of(text), 37);
        assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replace(" ", ""));
        assertThat(lines).allMatch(line -> TextWidth.of(line) <= 37 && !Character.isLowSurrogate(line.charAt(0)));
    }

    @Test
    void aTextIsWrappedOnceForAllItsDrawings() {
        TextPainter cache = new TextPainter();
        TextPainter.Wrapped first = cache.wrapped(scene("one two"), 4);
        assertThat(cache.wrapped(scene("one two"), 9).lines()).containsExactly("one two");
        assertThat(cache.wrapped(scene("one two"), 4)).isSameAs(first);
        assertThat(cache.wrapped(scene("six ten"), 4).lines()).containsExactly("six", "ten");
    }

    private static Scene scene(String text) {
        List<Message.Text> texts = List.of(new Message.Text(text, false));
        return new Scene(
                SampleScreens.of(SampleScreens.game(3)), new Cell(1, 1), Map.of(), texts, 0, OptionalInt.of(0));
    }
}
