package tictactoe.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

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
    private record Brute(List<Long> attack, List<Long> defence, Map<Long, Boolean> known) {
        static Brute of(Duel duel) {
            return new Brute(lines(duel.attack), lines(duel.defence), new HashMap<>());
        }

        private static List<Long> lines(LineSet set) {
            return IntStream.range(0, set.size()).mapToObj(set::line).toList();
        }

        boolean attackerWins(boolean attacking) {
            return attackerWins(0, 0, attacking);
        }

        boolean succeedsBy(long move, boolean attacking) {
            return attackerWins(attacking ? move : 0, attacking ? 0 : move, !attacking) == attacking;
        }

        private boolean attackerWins(long attacker, long defender, boolean attacking) {
            if (attack.stream().anyMatch(line -> (line & ~attacker) == 0)) {
                return true;
            }
            long empty = ~(attacker | defender) & ALL;
            if (empty == 0 || defence.stream().anyMatch(line -> (line & ~defender) == 0)) {
                return false;
            }
            long key = (attacker << CELLS | defender) << 1 | (attacking ? 1 : 0);
            if (!known.containsKey(key)) {
                boolean success = cells(empty)
                        .anyMatch(move -> attackerWins(
                                        attacker | (attacking ? move : 0),
                                        defender | (attacking ? 0 : move),
                                        !attacking)
                                == attacking);
                known.put(key, success == attacking);
            }
            return known.get(key);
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

    /** Checks a rule on many duels. The check says whether the rule applied, which it must often have. */
    private static void holds(BiPredicate<Duel, Boolean> check) {
        Random random = new Random(13);
        int applied = 0;
        for (int game = 0; game < GAMES; game++) {
            Duel duel = new Duel(16);
            IntStream.range(0, 1 + random.nextInt(12)).forEach(line -> duel.attack.add(randomLine(random)));
            IntStream.range(0, random.nextInt(4)).forEach(line -> duel.defence.add(randomLine(random)));
            applied += check.test(duel, random.nextBoolean()) ? 1 : 0;
        }
        assertThat(applied).isGreaterThan(GAMES / 50);
    }

    @Test
    void aLowPotentialMeansNoWin() {
        holds((duel, attacking) -> {
            boolean applies = Potential.rulesOutAWin(duel.attack.potential(), attacking);
            assertThat(applies && Brute.of(duel).attackerWins(attacking)).isFalse();
            return applies;
        });
    }

    @Test
    void aPairingMeansNoWinEvenIfTheAttackerHoldsEveryOtherCell() {
        Pairing pairing = new Pairing(16);
        holds((duel, attacking) -> {
            boolean applies = pairing.shortfall(duel.attack) == 0;
            assertThat(applies && Brute.of(duel).attackerWins(ALL & ~pairing.cells(), 0, true))
                    .isFalse();
            return applies;
        });
    }

    @Test
    void aForkWins() {
        holds((duel, attacking) -> {
            long forks = duel.linesOf(attacking).forks();
            assertThat(cells(forks)).allMatch(fork -> Brute.of(duel).succeedsBy(fork, attacking));
            return forks != 0;
        });
    }

    @Test
    void removingTwinsKeepsTheValue() {
        holds((duel, attacking) -> {
            Brute before = Brute.of(duel);
            duel.removeTwins();
            assertThat(Brute.of(duel).attackerWins(attacking)).isEqualTo(before.attackerWins(attacking));
            return duel.attack.size() < before.attack().size();
        });
    }

    @Test
    void droppingDeadDominatedAndUselessMovesKeepsAGoodOne() {
        holds((duel, attacking) -> {
            Brute brute = Brute.of(duel);
            long moves = duel.moves(attacking);
            assertThat(cells(moves).anyMatch(move -> brute.succeedsBy(move, attacking)))
                    .isEqualTo(brute.attackerWins(attacking) == attacking);
            return Long.bitCount(moves) < CELLS;
        });
    }

    @Test
    void droppingLinesThatIncludeOthersKeepsTheValue() {
        holds((duel, attacking) -> {
            Duel after = new Duel(16);
            after.setAfter(duel, 1, attacking, ExactSearch.ANY_LENGTH);
            assertThat(Brute.of(after).attackerWins(!attacking) == attacking)
                    .isEqualTo(Brute.of(duel).succeedsBy(1, attacking));
            return after.linesOf(attacking).size() < duel.linesOf(attacking).size();
        });
    }

    @Test
    void theDefendersOwnLinesNeverHelpTheAttacker() {
        holds((duel, attacking) -> {
            boolean opposed = Brute.of(duel).attackerWins(attacking);
            duel.defence.clear();
            boolean applies = !Brute.of(duel).attackerWins(attacking);
            assertThat(applies && opposed).isFalse();
            return applies;
        });
    }

    @Test
    void duelsShareAKeyOnlyIfTheyShareAValue() {
        DuelKey key = new DuelKey(List.of(new int[] {7, 6, 5, 4, 3, 2, 1, 0}), 16);
        Map<Long, Boolean> values = new HashMap<>();
        holds((duel, attacking) -> {
            Duel mirrored = new Duel(16);
            mirrored.attack.setRenamed(duel.attack, new int[] {7, 6, 5, 4, 3, 2, 1, 0});
            mirrored.defence.setRenamed(duel.defence, new int[] {7, 6, 5, 4, 3, 2, 1, 0});
            key.set(mirrored, !attacking, 1, true);
            values.put(key.key(), Brute.of(mirrored).attackerWins(!attacking));
            key.set(mirrored, attacking, 1, true);
            values.put(key.key(), Brute.of(mirrored).attackerWins(attacking));
            key.set(duel, !attacking, 1, true);
            assertThat(values).containsEntry(key.key(), Brute.of(duel).attackerWins(!attacking));
            return true;
        });
    }

    @Test
    void droppingMirrorImagesKeepsAGoodMove() {
        int[] mirror = {7, 6, 5, 4, 3, 2, 1, 0};
        DuelKey key = new DuelKey(List.of(mirror), 32);
        holds((half, attacking) -> {
            Duel duel = new Duel(32);
            for (boolean side : List.of(true, false)) {
                for (long line : Brute.lines(half.linesOf(side))) {
                    duel.linesOf(side).add(line);
                    // Now and then the duel is not its own mirror image.
                    duel.linesOf(side).add(line % 11 == 0 ? line : Long.reverse(line) >>> (Long.SIZE - CELLS));
                }
            }
            Brute brute = Brute.of(duel);
            key.set(duel, attacking, 1, true);
            long moves = key.withoutMirrorImages(duel.moves(attacking));
            assertThat(cells(moves).anyMatch(move -> brute.succeedsBy(move, attacking)))
                    .isEqualTo(brute.attackerWins(attacking) == attacking);
            return moves != duel.moves(attacking);
        });
    }
}
