package tictactoe.features.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
    private static Tally.Margin margin(int won, int lost, int drawn) {
        return new Tally(won, lost, drawn).margin();
    }

    @ParameterizedTest
    @CsvSource({"20, .5, .5", "20, .9, .05", "40, .1, .05", "100, .6, .3", "100, .02, 0", "200, .7, .3", "200, .2, .1"})
    void theMarginHoldsTheTrueScoreInAbout95MatchesOf100(int games, double win, double loss) {
        SplittableRandom random = new SplittableRandom(1);
        double truth = (1 + win - loss) / 2;
        int held = 0;
        for (int match = 0; match < 4_000; match++) {
            int[] count = new int[3];
            random.doubles(games).forEach(luck -> count[luck < win ? 0 : luck < win + loss ? 1 : 2]++);
            Tally.Margin margin = margin(count[0], count[1], count[2]);
            held += margin.low() <= truth && truth <= margin.high() ? 1 : 0;
        }
        assertThat(held / 4_000.0).isGreaterThan(0.935);
    }

    @Test
    void drawsNarrowTheMarginButNeverCloseIt() {
        assertThat(margin(50, 50, 0).high()).isCloseTo(0.596, within(0.001));
        assertThat(margin(10, 10, 80).high()).isCloseTo(0.546, within(0.001));
        assertThat(margin(0, 0, 100).high()).isCloseTo(0.518, within(0.001));
        assertThat(margin(10, 0, 0).low()).isCloseTo(0.679, within(0.001));
    }
}
