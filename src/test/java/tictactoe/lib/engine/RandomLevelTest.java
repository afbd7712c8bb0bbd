package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

class RandomLevelTest {
    private static final Board EMPTY = Board.init(Rules.of(3, 3));

    @Test
    void theGeneratorIsSplitMix64() {
        SplitMix64 rng = new SplitMix64(1234567);
        assertThat(List.of(rng.next(), rng.next())).containsExactly(6457827717110365317L, 3203168211198807973L);
    }

    @Test
    void neighbouringSeedsGiveUniformUnrelatedMoves() {
        Map<List<Cell>, Integer> pairs = new HashMap<>();
        for (long seed = 0; seed < 81_000; seed++) {
            pairs.merge(
                    List.of(Level.RANDOM.move(EMPTY, seed, 1), Level.RANDOM.move(EMPTY, seed + 1, 1)), 1, Integer::sum);
        }
        assertThat(pairs.values())
                .hasSize(81)
                .allSatisfy(count -> assertThat(count).isBetween(870, 1130));
    }

    @Test
    void theNextRoundIsNotTheNextSeed() {
        long same = LongStream.range(0, 900)
                .filter(seed -> Level.RANDOM.move(EMPTY, seed, 2).equals(Level.RANDOM.move(EMPTY, seed + 1, 1)))
                .count();
        assertThat(same).isBetween(60L, 140L);
    }

    @Test
    void theOrderOfEarlierMovesDoesNotMatter() {
        Board one = Games.play(Rules.of(9, 9), "1,1 2,2 3,3").board();
        Board other = Games.play(Rules.of(9, 9), "3,3 2,2 1,1").board();
        assertThat(Level.RANDOM.move(one, 7, 1)).isEqualTo(Level.RANDOM.move(other, 7, 1));
    }
}
