package tictactoe.lib.format.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tictactoe.lib.format.transcript.FileText;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.SourceSpan;

/**
 * A file in a format that names no encoding, as its lines that are not blank. Moves never rest on a guess: if the
 * encoding is one, the readers get the file's ASCII, with a placeholder for each other character.
 */
final class PlainText implements Iterable<TextLine> {
    /** A regular expression for a placeholder. Equal bytes get equal ones, from Unicode's private use area. */
    static final String PLACEHOLDER = "\\p{Co}";

    /** Stands before a letter that may start a move, or be the second byte of a Chinese or Japanese character. */
    static final char DOUBTFUL = '\uFFFD';

    private static final int FIRST_PLACEHOLDER = 0xF0000;
    private static final Pattern NOT_ASCII = Pattern.compile("[\\x80-\\xff](?:(?=([A-Za-z]\\d))|[\\x40-\\xff])?");
    private static final Pattern BINARY = Pattern.compile("[\\x01-\\x08]");

    private final FileText decoded;
    private final String certain;

    PlainText(byte[] bytes) {
        decoded = FileText.decode(bytes, UTF_8);
        certain = decoded.guessed()
                ? NOT_ASCII
                        .matcher(new String(bytes, ISO_8859_1).replace("\0", ""))
                        .replaceAll(PlainText::placeholder)
                : decoded.text();
    }

    private static String placeholder(MatchResult character) {
        int code = character.group().chars().reduce(0, (high, low) -> (high & 0x7f) << Byte.SIZE | low);
        return Character.toString(FIRST_PLACEHOLDER + code) + (character.group(1) == null ? "" : DOUBTFUL);
    }

    static boolean isPlaceholder(int character) {
        return character >= FIRST_PLACEHOLDER;
    }

    /** The whole text, as the readers get it. */
    String certain() {
        return certain;
    }

    /** Names the encoding, if it is a guess. */
    Optional<Note> note() {
        return decoded.note();
    }

    InvalidFileException holdsNoGame() {
        boolean unread = decoded.guessed() && !BINARY.matcher(certain).find();
        return SourceSpan.unplaced("").refuse(unread ? Problem.NO_MOVES_IN_ASCII : Problem.UNKNOWN_FORMAT);
    }

    @Override
    public Iterator<TextLine> iterator() {
        AtomicInteger number = new AtomicInteger();
        Iterator<String> words = decoded.text().lines().iterator();
        return certain.lines()
                .map(line -> TextLine.of(line, words.hasNext() ? words.next() : line, number.incrementAndGet()))
                .filter(line -> !line.text().isEmpty())
                .iterator();
    }
}
