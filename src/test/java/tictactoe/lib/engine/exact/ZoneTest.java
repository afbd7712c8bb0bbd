package tictactoe.lib.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ProofTable;

/**
 * The search with zones against the same search without. A zone that is too small shows only where it skips every
 * winning attack, so each game gains one line after another until the attacker just wins it.
 */
class ZoneTest {
    private static final int RUNS = Integer.getInteger("runs", 2_000);
    private static final int CAPACITY = 64;

    /** Any limit on the attacker's moves turns zones off, and no game lasts this long. */
    private static final int WITHOUT_ZONES = Long.SIZE;

    @Test
    void zonesChangeNoAnswer() {
        Random random = new Random(25);
        ProofNumberSearch search = search();
        ProofNumberSearch plain = search();
        for (int run = 0; run < RUNS; run++) {
            int cells = 12 + random.nextInt(9);
            LineSet lines = new LineSet(CAPACITY);
            long line = 0;
            for (boolean blocks = true; blocks; ) {
                line = nextLine(line, cells, random);
                lines.add(line);
                blocks = plain.canBlockAll(lines, true, WITHOUT_ZONES);
                assertThat(search.canBlockAll(lines, true, ExactSearch.ANY_LENGTH))
                        .as("run %d", run)
                        .isEqualTo(blocks);
            }
        }
    }

    @Test
    void aLimitOnMovesTurnsZonesOff() {
        ProofNode node = new ProofNode(CAPACITY);
        node.movesLeft = ExactSearch.ANY_LENGTH;
        assertThat(node.isPureBlocking()).isTrue();
        node.movesLeft = WITHOUT_ZONES;
        assertThat(node.isPureBlocking()).isFalse();
    }

    private static ProofNumberSearch search() {
        return new ProofNumberSearch(
                List.of(), CAPACITY, new SearchContext(new ProofTable(1 << 12)), Budget.unlimited());
    }

    /** Three cells. Half of the lines share two with the last, as neighbours in a row do. */
    private static long nextLine(long last, int cells, Random random) {
        long line = random.nextBoolean() ? last & (last - 1) : 0;
        while (Long.bitCount(line) < 3) {
            line |= 1L << random.nextInt(cells);
        }
        return line;
    }
}
