package tictactoe.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.SourceSpan;

/**
 * A part of a file that can be read alone, so that a collection of any size needs the memory of one game, and a damaged
 * game hides no later one. Each game that we write starts a section. Any other file is a single section.
 *
 * @param raw the bytes, one in each character
 */
public record SgfSection(String raw, int firstLine) {
    private static final int MAX_MEGABYTES = 4;

    /** Starts another program's games in a collection of ours. To SGF, form feeds are white space. */
    private static final String FOREIGN_START = "\f\f";

    /** Reads up to the line that starts the next section. */
    public static SgfSection read(BufferedInputStream in, int firstLine) throws IOException, InvalidFileException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean blank = true;
        for (int next = in.read(); next >= 0; next = in.read()) {
            bytes.write(next);
            blank &= next <= ' ';
            if (bytes.size() == (MAX_MEGABYTES << 20) + 1 && !new SgfSection(bytes.toString(ISO_8859_1), 1).isOurs()) {
                throw SourceSpan.unplaced(MAX_MEGABYTES).refuse(Problem.TOO_LARGE);
            }
            if (next == '\n' && !blank && isStart(peek(in))) {
                break;
            }
        }
        return new SgfSection(bytes.toString(ISO_8859_1), firstLine);
    }

    /** The section that follows this one in the stream. */
    public Optional<SgfSection> next(BufferedInputStream in) throws IOException, InvalidFileException {
        return peek(in).isEmpty()
                ? Optional.empty()
                : Optional.of(read(in, firstLine + (int) raw.lines().count()));
    }

    private static String peek(BufferedInputStream in) throws IOException {
        in.mark(SgfWriter.OPENING.length());
        byte[] bytes = in.readNBytes(SgfWriter.OPENING.length());
        in.reset();
        return new String(bytes, ISO_8859_1);
    }

    private static boolean isStart(String line) {
        return startsLikeOurs(line) || line.startsWith(FOREIGN_START);
    }

    private static boolean startsLikeOurs(String text) {
        return text.startsWith(SgfWriter.OPENING) || text.startsWith(SgfWriter.TWIST_OPENING);
    }

    /** No limit on size applies to what we wrote. */
    boolean isOurs() {
        return raw.startsWith(FOREIGN_START) || (startsLikeOurs(raw) && raw.contains("TTV["));
    }

    public String text() throws InvalidFileException {
        return FileText.decode(raw.getBytes(ISO_8859_1));
    }

    public int countGames() throws InvalidFileException {
        return raw.lastIndexOf('(') == 0 && isOurs() ? 1 : new SgfParser(this).countGames();
    }

    /** The bytes that make these games a section of a collection in UTF-8. */
    public byte[] forCollection() throws InvalidFileException {
        String text = isOurs() ? text() : FOREIGN_START + "\n" + FileText.declaringUtf8(text());
        return (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8);
    }
}
