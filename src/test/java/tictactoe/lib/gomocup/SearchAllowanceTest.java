package tictactoe.lib.gomocup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import tictactoe.rules.Variant;

class SearchAllowanceTest {
    private final SearchAllowance limits = new SearchAllowance();

    @Test
    void aMoveTakesLessThanItsTurnAndAShareOfWhatIsLeft() {
        limits.inform("TIMEOUT_TURN", 300);
        assertThat(limits.thinkingMillis()).isBetween(250L, 290L);
        limits.inform("TIME_LEFT", 1000);
        assertThat(limits.thinkingMillis()).isBetween(1L, 100L);
        limits.inform("TIME_LEFT", -5);
        assertThat(limits.thinkingMillis()).isZero();
    }

    @Test
    void withoutTimeLeftItKeepsTheMatchClockItself() {
        limits.inform("TIMEOUT_MATCH", 10000);
        long used = 0;
        for (int move = 0; move < 200; move++) {
            long millis = limits.thinkingMillis() + 1;
            limits.charge(millis);
            used += millis;
        }
        assertThat(used).isBetween(8_000L, 10_000L);
    }

    @Test
    void theTimeLeftOutlastsAStartUntilAMoveHasUsedIt() {
        limits.inform("TIME_LEFT", 1000);
        limits.startMatch();
        assertThat(limits.thinkingMillis()).isLessThan(100);
        limits.chargeMove(50);
        limits.startMatch();
        assertThat(limits.thinkingMillis()).isGreaterThan(4000);
    }

    @Test
    void startUpCountsAgainstOneMoveAndLeavesItATenth() {
        limits.inform("TIMEOUT_TURN", 1_000_000);
        limits.startClock();
        limits.countAgainstNextMove(400_000);
        assertThat(limits.searchMillis()).isBetween(500_000L, 550_000L);
        limits.countAgainstNextMove(2_000_000);
        assertThat(limits.searchMillis()).isBetween(50_000L, 95_000L);
        limits.chargeMove(1);
        assertThat(limits.searchMillis()).isGreaterThan(900_000L);
    }

    @Test
    void theTableShrinksWithTheMemory() throws ProtocolException {
        long unlimited = limits.tableBytes();
        limits.inform("MAX_MEMORY", 110 << 20);
        limits.memory().require(Variant.FREESTYLE, 0);
        assertThat(limits.tableBytes()).isLessThan(Math.min(unlimited, 8 << 20));
        assertThatThrownBy(() -> limits.memory().require(Variant.RENJU, 0)).hasMessageContaining("too small");
    }
}
