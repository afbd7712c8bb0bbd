package tictactoe.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineSourceTest {
    @Test
    void anyLineEndingEndsOneLine() {
        LineSource source = new LineSource(new ByteArrayInputStream("a\r\nb\rc\n\nd".getBytes(UTF_8)));
        assertThat(Stream.generate(source::next).limit(6)).containsExactly("a", "b", "c", "", "d", null);
    }

    /** Reading on would wait for the player, who is waiting for the answer. */
    @ParameterizedTest
    @ValueSource(strings = {"", "q", "22", "2 2", "help", "START 15"})
    void aFirstLineOfAnyLengthIsReturnedWithoutReadingOn(String line) {
        InputStream keyboard = new ByteArrayInputStream((line + "\n").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                assertThat(available()).isPositive();
                return super.read(bytes, offset, length);
            }
        };
        assertThat(new LineSource(keyboard).next()).isEqualTo(line);
    }
}
