package tictactoe.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Lines from a stream of UTF-8, in bounded memory however long they are. */
public final class LineSource {
    /** The most characters that a line may have. */
    public static final int MAX_LENGTH = 1024;

    /** Enough for a line to still be too long after it is cut, even if each character takes two chars. */
    private static final int KEPT_CHARS = 2 * MAX_LENGTH + 2;

    private final Reader reader;
    private boolean afterReturn;

    public LineSource(InputStream stream) {
        reader = new BufferedReader(new InputStreamReader(stream, UTF_8));
    }

    public static boolean isTooLong(String line) {
        return line.codePointCount(0, line.length()) > MAX_LENGTH;
    }

    /** The next line, cut if it is too long, or null at the end. A stream that cannot be read has ended. */
    public @Nullable String next() {
        StringBuilder line = new StringBuilder();
        for (int character = read(); character >= 0; character = read()) {
            boolean completesCrLf = afterReturn && character == '\n';
            afterReturn = character == '\r';
            if (completesCrLf) {
                continue;
            }
            if (character == '\n' || character == '\r') {
                return line.toString();
            }
            if (line.length() < KEPT_CHARS) {
                line.append((char) character);
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private int read() {
        try {
            return reader.read();
        } catch (IOException unreadable) {
            return -1;
        }
    }
}
