package tictactoe.lib.gomocup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StderrTailTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "/home/a long name/", "C:\\Users\\me\\"})
    void aCompileErrorKeepsItsLineNumberHoweverLongThePath(String folder) {
        StderrTail tail = new StderrTail();
        tail.add(folder.repeat(12) + "Bot.java:42: error: cannot find symbol");
        """
        return scoer(cell);
        ^
        symbol:   method scoer(int)
        location: class Bot
        1 error
        error: compilation failed""".lines().forEach(tail::add);
        assertThat(tail.text())
                .startsWith("Bot.java:42: error: cannot find symbol | symbol:   method scoer(int)")
                .endsWith("compilation failed");
    }
}
