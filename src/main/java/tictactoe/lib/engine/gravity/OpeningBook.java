package tictactoe.lib.engine.gravity;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import tictactoe.rules.Gravity;
import tictactoe.rules.Rules;

/**
 * Who wins the early positions of Connect Four, as the tool {@code BookBuilder} computed it with the {@link GravitySolver}.
 *
 * <p>An entry is a position's symmetric key times 4, plus 0, 1 or 2 for a loss, draw or win of the side to move. The file
 * has the entries in rising order, each as its distance from the one before in LEB128: seven bits to a byte, the lowest
 * first, and the top bit set in all bytes but the last.
 */
public final class OpeningBook {
    static final int UNKNOWN = 2;
    static final int MAX_MARKS = 8;
    static final Rules BOARD = new Gravity().usualBoard();
    static final OpeningBook EMPTY = new OpeningBook(new long[0]);

    /** Read when it is first needed. */
    private static final class Shipped {
        private static final OpeningBook BOOK = read();

        private static OpeningBook read() {
            try (InputStream file = requireNonNull(OpeningBook.class.getResourceAsStream("book.bin"))) {
                return decode(file.readAllBytes());
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
    }

    private final long[] entries;

    private OpeningBook(long[] entries) {
        this.entries = entries;
    }

    /** Whether gravity on this board is Connect Four. */
    public static boolean covers(Rules rules) {
        return rules.equals(BOARD);
    }

    /** Empty for any other board. */
    public static OpeningBook of(Rules rules) {
        return covers(rules) ? Shipped.BOOK : EMPTY;
    }

    /** No position with more marks is in it. */
    int marks() {
        return entries.length == 0 ? -1 : MAX_MARKS;
    }

    /** As {@link GravitySolver#result}, or {@link #UNKNOWN}. */
    int result(long symmetricKey) {
        // No entry ends in 3, so the search fails, just after the key's entry if it has one.
        int index = -Arrays.binarySearch(entries, 4 * symmetricKey + 3) - 2;
        return index >= 0 && entries[index] / 4 == symmetricKey ? (int) (entries[index] % 4) - 1 : UNKNOWN;
    }

    static OpeningBook decode(byte[] file) {
        long[] entries = new long[file.length];
        int count = 0;
        long entry = 0;
        int shift = 0;
        for (byte next : file) {
            entry += (long) (next & 0x7F) << shift;
            shift = next < 0 ? shift + 7 : 0;
            if (next >= 0) {
                entries[count++] = entry;
            }
        }
        return new OpeningBook(Arrays.copyOf(entries, count));
    }

    /** The file for some results by symmetric key. */
    static byte[] encode(SortedMap<Long, Integer> results) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        long previous = 0;
        for (Map.Entry<Long, Integer> result : results.entrySet()) {
            long entry = 4 * result.getKey() + result.getValue() + 1;
            long distance = entry - previous;
            for (; distance > 0x7F; distance >>>= 7) {
                file.write((int) distance | 0x80);
            }
            file.write((int) distance);
            previous = entry;
        }
        return file.toByteArray();
    }
}
