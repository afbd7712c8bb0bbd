package tictactoe.text;

import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Lines from a stream, in bounded memory however long they are. */
public final class LineSource {
    /** The most characters that a line may have. */
    public static final int MAX_LENGTH = 1024;

    /** Enough for a line to still be too long after it is cut, even if each character takes two chars. */
    private static final int KEPT_CHARS = 2 * MAX_LENGTH + 2;

    private final InputStream stream;
    private @Nullable Reader reader;
    private boolean afterReturn;

    public LineSource(InputStream stream) {
        this.stream = new BufferedInputStream(stream);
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
            reader = reader == null ? open() : reader;
            return reader.read();
        } catch (IOException unreadable) {
            return -1;
        }
    }

    /** UTF-8, unless a byte-order mark says otherwise, as in a script that Notepad saved. */
    private Reader open() throws IOException {
        byte[] head = new byte[4];
        stream.mark(head.length);
        if (stream.read(head) < 0) {
            return Reader.nullReader();
        }
        stream.reset();
        return new BufferedReader(new InputStreamReader(
                stream, requireNonNullElse(UniversalDetector.detectCharsetFromBOM(head), "UTF-8")));
    }
}
