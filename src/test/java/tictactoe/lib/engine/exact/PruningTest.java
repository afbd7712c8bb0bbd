package tictactoe.lib.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Each rule of the exact search on its own, against brute force, on random games of arbitrary lines. */
class PruningTest {
    private static final int CELLS = 8;
    private static final long ALL = (1L << CELLS) - 1;
    private static final int GAMES = 4_000;

    /** Brute force: whether the attacker completes one of its lines first. */
    private record Brute(long[] attack, long[] defence, BitSet known, BitSet won) {
        static Brute of(Hypergraph graph) {
            return new Brute(lines(graph.attack), lines(graph.defence), new BitSet(), new BitSet());
        }

        private static long[] lines(LineSet set) {
            return IntStream.range(0, set.size()).mapToLong(set::line).toArray();
        }

        private static boolean holdsOneOf(long[] lines, long marks) {
            for (long line : lines) {
                if ((line & ~marks) == 0) {
                    return true;
                }
            }
            return false;
        }

        boolean attackerWins(boolean attacking) {
            return attackerWins(0, 0, attacking);
        }

        boolean succeedsBy(long move, boolean attacking) {
            return attackerWins(attacking ? move : 0, attacking ? 0 : move, !attacking) == attacking;
        }

        private boolean attackerWins(long attacker, long defender, boolean attacking) {
            if (holdsOneOf(attack, attacker)) {
                return true;
            }
            long empty = ~(attacker | defender) & ALL;
            if (empty == 0 || holdsOneOf(defence, defender)) {
                return false;
            }
            int key = (int) (attacker << CELLS | defender) << 1 | (attacking ? 1 : 0);
            if (!known.get(key)) {
                boolean success = false;
                for (; empty != 0 && !success; empty &= empty - 1) {
                    long move = Long.lowestOneBit(empty);
                    success = attacking
                            ? attackerWins(attacker | move, defender, false)
                            : !attackerWins(attacker, defender | move, true);
                }
                known.set(key);
                won.set(key, success == attacking);
            }
            return won.get(key);
        }
    }

    private static LongStream cells(long mask) {
        return LongStream.range(0, CELLS).map(cell -> 1L << cell).filter(bit -> (mask & bit) != 0);
    }

    private static long randomLine(Random random) {
        long line = 0;
        for (int length = 2 + random.nextInt(3); Long.bitCount(line) < length; ) {
            line |= 1L << random.nextInt(CELLS);
        }
        return line;
    }

    /** Checks a rule on many graphs. The check says whether the rule applied, which it must often have. */
    private static void holds(BiPredicate<Hypergraph, Boolean> check) {
        Random random = new Random(13);
        int applied = 0;
        for (int game = 0; game < GAMES; game++) {
            Hypergraph graph = new Hypergraph(16);
            IntStream.range(0, 1 + random.nextInt(12)).forEach(line -> graph.attack.add(randomLine(random)));
            IntStream.range(0, random.nextInt(4)).forEach(line -> graph.defence.add(randomLine(random)));
            applied += check.test(graph, random.nextBoolean()) ? 1 : 0;
        }
        assertThat(applied).isGreaterThan(GAMES / 50);
    }

    @Test
    void aLowPotentialMeansNoWin() {
        holds((graph, attacking) -> {
            boolean applies = Potential.rulesOutAWin(graph.attack.potential(), attacking);
            assertThat(applies && Brute.of(graph).attackerWins(attacking)).isFalse();
            return applies;
        });
    }

    @Test
    void aPairingMeansNoWinEvenIfTheAttackerHoldsEveryOtherCell() {
        Pairing pairing = new Pairing(16);
        holds((graph, attacking) -> {
            boolean applies = pairing.shortfall(graph.attack) == 0;
            assertThat(applies && Brute.of(graph).attackerWins(ALL & ~pairing.cells(), 0, true))
                    .isFalse();
            return applies;
        });
    }

    @Test
    void aForkWins() {
        holds((graph, attacking) -> {
            long forks = graph.linesOf(attacking).forks();
            assertThat(cells(forks)).allMatch(fork -> Brute.of(graph).succeedsBy(fork, attacking));
            return forks != 0;
        });
    }

    @Test
    void removingTwinsKeepsTheValue() {
        holds((graph, attacking) -> {
            Brute before = Brute.of(graph);
            graph.removeTwins();
            assertThat(Brute.of(graph).attackerWins(attacking)).isEqualTo(before.attackerWins(attacking));
            return graph.attack.size() < before.attack().length;
        });
    }

    @Test
    void droppingDeadDominatedAndUselessMovesKeepsAGoodOne() {
        holds((graph, attacking) -> {
            Brute brute = Brute.of(graph);
            long moves = graph.moves(attacking);
            assertThat(cells(moves).anyMatch(move -> brute.succeedsBy(move, attacking)))
                    .isEqualTo(brute.attackerWins(attacking) == attacking);
            return Long.bitCount(moves) < CELLS;
        });
    }

    @Test
    void droppingLinesThatIncludeOthersKeepsTheValue() {
        holds((graph, attacking) -> {
            Hypergraph after = new Hypergraph(16);
            after.setAfter(graph, 1, attacking, ExactSearch.ANY_LENGTH);
            assertThat(Brute.of(after).attackerWins(!attacking) == attacking)
                    .isEqualTo(Brute.of(graph).succeedsBy(1, attacking));
            return after.linesOf(attacking).size() < graph.linesOf(attacking).size();
        });
    }

    @Test
    void theDefendersOwnLinesNeverHelpTheAttacker() {
        holds((graph, attacking) -> {
            boolean opposed = Brute.of(graph).attackerWins(attacking);
            graph.defence.clear();
            boolean applies = !Brute.of(graph).attackerWins(attacking);
            assertThat(applies && opposed).isFalse();
            return applies;
        });
    }

    @Test
    void graphsShareAKeyOnlyIfTheyShareAValue() {
        HypergraphKey key = new HypergraphKey(List.of(new int[] {7, 6, 5, 4, 3, 2, 1, 0}), 16);
        Map<Long, Boolean> values = new HashMap<>();
        holds((graph, attacking) -> {
            Hypergraph mirrored = new Hypergraph(16);
            mirrored.attack.setRenamed(graph.attack, new int[] {7, 6, 5, 4, 3, 2, 1, 0});
            mirrored.defence.setRenamed(graph.defence, new int[] {7, 6, 5, 4, 3, 2, 1, 0});
            key.set(mirrored, !attacking, 1, true);
            values.put(key.key(), Brute.of(mirrored).attackerWins(!attacking));
            key.set(mirrored, attacking, 1, true);
            values.put(key.key(), Brute.of(mirrored).attackerWins(attacking));
            key.set(graph, !attacking, 1, true);
            assertThat(values.get(key.key())).isEqualTo(Brute.of(graph).attackerWins(!attacking));
            return true;
        });
    }

    @Test
    void droppingMirrorImagesKeepsAGoodMove() {
        int[] mirror = {7, 6, 5, 4, 3, 2, 1, 0};
        HypergraphKey key = new HypergraphKey(List.of(mirror), 32);
        holds((half, attacking) -> {
            Hypergraph graph = new Hypergraph(32);
            for (boolean side : List.of(true, false)) {
                for (long line : Brute.lines(half.linesOf(side))) {
                    graph.linesOf(side).add(line);
                    // Now and then the graph is not its own mirror image.
                    graph.linesOf(side).add(line % 11 == 0 ? line : Long.reverse(line) >>> (Long.SIZE - CELLS));
                }
            }
            Brute brute = Brute.of(graph);
            key.set(graph, attacking, 1, true);
            long moves = key.withoutMirrorImages(graph.moves(attacking));
            assertThat(cells(moves).anyMatch(move -> brute.succeedsBy(move, attacking)))
                    .isEqualTo(brute.attackerWins(attacking) == attacking);
            return moves != graph.moves(attacking);
        });
    }
}
