package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HostOptionsTest {
    @Test
    void aPipeHostsNothing() {
        Run.of("", "host", "--bind", "127.0.0.1").assertRefused(2, "needs a terminal");
        assertThat(Run.of("host\n2 2\n", "--bind", "127.0.0.1").out())
                .contains("needs a terminal", "X plays 2 2")
                .doesNotContain("Code:");
    }

    @Test
    void aWrongValueIsToldWithWhatTheOptionTakes() {
        Run.of("", "host", "--first", "computer").assertRefused(2, "you or friend");
        Run.of("", "--first", "friend").assertRefused(2, "you or computer");
        Run.of("", "host", "--port", 65_536).assertRefused(2, "0 to 65535");
        Run.of("", "host", "--bind", "127.0.0.256").assertRefused(2, "IP addresses");
        Run.of("", "host", "--level", 3).assertRefused(2, "not an option here");
    }
}
