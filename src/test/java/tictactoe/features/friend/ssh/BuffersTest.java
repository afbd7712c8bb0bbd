package tictactoe.features.friend.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BuffersTest {
    @Test
    void aFloodLosesItsOldestKeys() throws IOException {
        KeyBuffer keys = new KeyBuffer();
        for (String sent : new String[] {"a".repeat(5000), "b".repeat(2047), "c"}) {
            keys.add(("?" + sent).getBytes(UTF_8), 1, sent.length());
        }
        keys.close();
        assertThat(new String(keys.readAllBytes(), UTF_8)).isEqualTo("#" + "b".repeat(2046) + "c");
    }

    @Test
    void outputThatNobodyTakesEndsTheLinkOnceAndBlocksNobody() throws IOException {
        AtomicInteger drops = new AtomicInteger();
        Outbox screen = new Outbox(drops::incrementAndGet);
        screen.write(new byte[1_000_000]);
        assertThat(drops).hasValue(0);
        screen.write(new byte[1_000_000]);
        assertThat(drops).hasValue(1);
    }
}
