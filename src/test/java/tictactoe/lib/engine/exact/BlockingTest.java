package tictactoe.lib.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.rules.Board;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** The searches for a defender who only blocks, against brute force, on random games of arbitrary lines. */
class BlockingTest {
    private static final int CELLS = 12;

    /** A small game that either side may win, with lines that overlap as those in a row do. */
    private record Game(long[] lines, Map<Long, Boolean> known) {
        static Game random(Random random) {
            List<Long> lines = new ArrayList<>();
            long line = 0;
            for (int count = 5 + random.nextInt(10); lines.size() < count; lines.add(line)) {
                line = random.nextInt(3) == 0 ? line & (line - 1) : 0;
                for (int length = random.nextInt(12) == 0 ? 2 : 3 + random.nextInt(2); Long.bitCount(line) < length; ) {
                    line |= 1L << random.nextInt(CELLS);
                }
            }
            return new Game(lines.stream().mapToLong(Long::longValue).toArray(), new HashMap<>());
        }

        boolean attackerWins(long own, long blocked, boolean attacking) {
            long live = 0;
            for (long line : lines) {
                if ((line & ~own) == 0) {
                    return true;
                }
                live |= (line & blocked) == 0 ? line & ~own : 0;
            }
            long key = (own << CELLS | blocked) << 1 | (attacking ? 1 : 0);
            if (live != 0 && !known.containsKey(key)) {
                boolean success = false;
                for (; live != 0 && !success; live &= live - 1) {
                    long move = Long.lowestOneBit(live);
                    success = attacking
                            ? attackerWins(own | move, blocked, false)
                            : !attackerWins(own, blocked | move, true);
                }
                known.put(key, success == attacking);
            }
            return known.getOrDefault(key, false);
        }

        /** With its cells numbered from the given one on. */
        List<int[]> from(int first) {
            return Arrays.stream(lines)
                    .mapToObj(line -> IntStream.range(0, CELLS)
                            .filter(cell -> (line >>> cell & 1) != 0)
                            .map(cell -> first + cell)
                            .toArray())
                    .toList();
        }
    }

    private final SearchContext context = new SearchContext(new ProofTable(1 << 10));

    @Test
    void theNarrowSearchIsExact() {
        Random random = new Random(21);
        ProofNumberSearch search = new ProofNumberSearch(List.of(), 16, context, Budget.unlimited());
        int blocked = 0;
        for (int run = 0; run < 1_000; run++) {
            Game game = Game.random(random);
            LineSet lines = new LineSet(16);
            Arrays.stream(game.lines).forEach(lines::add);
            boolean attacking = run % 4 != 0;
            boolean blocks = search.canBlockAll(lines, attacking, ExactSearch.ANY_LENGTH);
            assertThat(blocks).isNotEqualTo(game.attackerWins(0, 0, attacking));
            blocked += blocks ? 1 : 0;
        }
        assertThat(blocked).isBetween(200, 800);
    }

    @Test
    void aWidePairingMeansNoWinWhateverPairsItStartedFrom() {
        Random random = new Random(22);
        WidePairing pairing = new WidePairing(Budget.unlimited());
        int paired = 0;
        for (int run = 0; run < 600; run++) {
            Game game = Game.random(random);
            if (pairing.exists(new WideLines(game.from(60)), 100)) {
                assertThat(game.attackerWins(0, 0, true)).isFalse();
                paired++;
            }
        }
        assertThat(paired).isGreaterThan(20);
    }

    /**
     * Two small games stand side by side. In half of the runs a long line joins the first to more than 64 cells; it has
     * cells of its own to pair, so it changes no value, but the search must then play the wide group out.
     */
    @Test
    void theWideSearchBlocksOnlyWhatCanBeBlocked() {
        Random random = new Random(23);
        BlockingSearch search = new BlockingSearch(40, context, Budget.unlimited());
        int proved = 0;
        for (int run = 0; run < 300; run++) {
            Game first = Game.random(random);
            Game second = Game.random(random);
            List<int[]> lines = new ArrayList<>(first.from(0));
            lines.addAll(second.from(58));
            for (int tail = 0; run % 2 == 0 && tail < 3; tail++) {
                int[] line = IntStream.range(100 + 20 * tail, 120 + 20 * tail).toArray();
                line[0] = lines.get(tail)[0];
                lines.add(line);
            }
            boolean blocks = search.blocks(new WideLines(lines), 2);
            boolean canBeBlocked = !first.attackerWins(0, 0, true) && !second.attackerWins(0, 0, true);
            assertThat(blocks && !canBeBlocked).isFalse();
            proved += blocks ? 1 : 0;
        }
        assertThat(proved).isGreaterThan(15);
    }

    @Test
    void aWideDrawAndItsMoveAreThoseOfTheExactProver() {
        Random random = new Random(24);
        int draws = 0;
        for (int run = 0; run < 300; run++) {
            Board board = Board.init(new Rules(3 + random.nextInt(3), 5, 3 + random.nextInt(2)));
            for (int moves = random.nextInt(12); moves > 0 && !board.outcome().isOver(); moves--) {
                board = board.play(
                        board.emptyCells().get(random.nextInt(board.emptyCells().size())));
            }
            Optional<Proof> byBlocking = board.outcome().isOver()
                    ? Optional.empty()
                    : DrawProver.byBlocking(board, context, Budget.ofNodes(5_000));
            if (byBlocking.isPresent()) {
                assertThat(List.of(
                                valueOf(board),
                                valueOf(board.play(byBlocking.get().move()))))
                        .containsOnly(Outcome.DRAW);
                draws++;
            }
        }
        assertThat(draws).isBetween(30, 270);
    }

    private static Outcome valueOf(Board board) {
        return board.outcome().isOver()
                ? board.outcome()
                : ExactProver.on(board, new SearchContext(new ProofTable(1 << 12)), Budget.unlimited())
                        .flatMap(ExactProver::prove)
                        .orElseThrow()
                        .outcome();
    }
}
