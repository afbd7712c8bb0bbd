package tictactoe.console;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Lines from a stream, in bounded memory however long they are. */
public final class LineSource {
    /** The most characters that a line may have. */
    static final int MAX_LENGTH = 1024;

    /** Enough for a line to still be too long after it is cut, even if each character takes two chars. */
    private static final int KEPT_CHARS = 2 * MAX_LENGTH + 2;

    private final InputStream stream;
    private final char[] buffer = new char[8192];
    private @Nullable Reader reader;
    private int next;
    private int end;
    private boolean afterReturn;

    public LineSource(InputStream stream) {
        this.stream = stream;
    }

    static boolean isTooLong(String line) {
        return line.codePointCount(0, line.length()) > MAX_LENGTH;
    }

    /** The next line, cut if it is too long, or null at the end. A stream that cannot be read has ended. */
    public @Nullable String next() {
        StringBuilder line = new StringBuilder();
        while (next < end || fill()) {
            char character = buffer[next++];
            boolean completesCrLf = afterReturn && character == '\n';
            afterReturn = character == '\r';
            if (completesCrLf) {
                continue;
            }
            if (character == '\n' || character == '\r') {
                return line.toString();
            }
            if (line.length() < KEPT_CHARS) {
                line.append(character);
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean fill() {
        try {
            if (reader == null) {
                reader = open();
            }
            next = 0;
            end = reader.read(buffer);
            return end > 0;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** UTF-8, unless the stream starts like a UTF-16 file from Windows: a byte-order mark, then an ASCII character. */
    private Reader open() throws IOException {
        byte[] head = new byte[4];
        InputStream whole = new BufferedInputStream(stream);
        whole.mark(head.length);
        int length = whole.read(head);
        if (length < 0) {
            return Reader.nullReader();
        }
        whole.reset();
        boolean little = head[0] == (byte) 0xff && head[1] == (byte) 0xfe && head[2] != 0 && head[3] == 0;
        boolean big = head[0] == (byte) 0xfe && head[1] == (byte) 0xff && head[2] == 0 && head[3] != 0;

        return new InputStreamReader(whole, length == head.length && (little || big) ? UTF_16 : UTF_8);
    }
}
