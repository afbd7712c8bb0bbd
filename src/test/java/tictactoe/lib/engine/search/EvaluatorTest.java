package tictactoe.lib.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.network.Networks;
import tictactoe.lib.engine.network.ValueNetwork;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.search.NetworkEvaluator.EvalCache;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

class EvaluatorTest {
    private static final String OPENING = "8,8 7,9 9,9 7,7";

    private final Position gomoku =
            Position.of(Games.play(Rules.of(15, 15), OPENING).board());

    @Test
    void gomokuGetsTheNetworkAndAnotherLengthOrAHugeBoardThePlainWeights() {
        Evaluator evaluator = Evaluator.of(gomoku);
        assertThat(List.of(evaluator.estimate(), evaluator.estimate()))
                .containsOnly(new ValueNetwork(gomoku, Networks.shipped().value()).estimate());
        for (Rules rules : List.of(new Rules(15, 15, 6), new Rules(20, 21, 5))) {
            Position other = Position.of(Games.play(rules, OPENING).board());
            assertThat(Evaluator.of(other).estimate()).isEqualTo(other.evaluate());
        }
    }

    @Test
    void reorderingTheBestFewMovesLosesNoneAndLeavesTheRestAlone() {
        MoveList moves = new MoveList(gomoku);
        moves.fillWithAllReplies();
        List<Integer> before = cells(moves);
        int top = moves.policy(0);
        moves.fillWithAllReplies();
        moves.reorder(3, 10_000, cell -> 7 * before.indexOf(cell) - 500);
        assertThat(cells(moves).subList(0, 3)).containsExactly(before.get(2), before.get(1), before.get(0));
        assertThat(cells(moves).subList(3, moves.size())).isEqualTo(before.subList(3, before.size()));
        assertThat(List.of(moves.policy(0), moves.policy(2))).containsExactly(top, top - 14);
    }

    private static List<Integer> cells(MoveList moves) {
        return IntStream.range(0, moves.size()).mapToObj(moves::cell).toList();
    }

    @Test
    void theCacheHoldsAKeysLastValueAndMissesAnotherKeyInTheSameSlot() {
        EvalCache cache = new EvalCache(4);
        long key = SplitMix64.mix(1);
        assertThat(List.of(cache.find(key), cache.find(0))).containsOnly(EvalCache.MISS);
        for (int answer : new int[] {0, -1, 10_000, -10_000}) {
            cache.store(key, answer);
            assertThat(cache.find(key)).isEqualTo(answer);
        }
        assertThat(cache.find(key ^ Long.MIN_VALUE)).isEqualTo(EvalCache.MISS);
    }
}
