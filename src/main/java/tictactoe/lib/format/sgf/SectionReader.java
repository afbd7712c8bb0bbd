package tictactoe.lib.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Transcript;

/** Cuts a stream into {@link SgfSection}s. */
public final class SectionReader {
    private static final int BLOCK_SIZE = 8192;

    private final InputStream in;
    private String block = "";
    private int at;
    private int line = 1;

    public SectionReader(InputStream in) {
        this.in = in;
    }

    /** Afterwards the block holds enough to tell whether a section starts here. */
    public boolean hasNext() throws IOException {
        if (block.length() - at < SgfWriter.OPENING.length()) {
            block = block.substring(at) + new String(in.readNBytes(BLOCK_SIZE), ISO_8859_1);
            at = 0;
        }
        return at < block.length();
    }

    /** Reads up to the line that starts the next section. */
    public SgfSection next() throws IOException, InvalidFileException {
        int firstLine = line;
        StringBuilder raw = new StringBuilder();
        boolean blank = true;
        boolean unlimited = false;
        while (hasNext() && (blank || raw.charAt(raw.length() - 1) != '\n' || !atSectionStart())) {
            String piece = restOfLine();
            raw.append(piece);
            blank &= piece.trim().isEmpty();
            if (!unlimited && raw.length() > Transcript.MAX_BYTES) {
                unlimited = new SgfSection(raw.substring(0, BLOCK_SIZE), firstLine).isOurs();
                if (!unlimited) {
                    throw InvalidFileException.tooLarge();
                }
            }
        }
        return new SgfSection(raw.toString(), firstLine);
    }

    /** It stops short at the end of the block. */
    private String restOfLine() {
        int start = at;
        int lineBreak = block.indexOf('\n', at);
        at = lineBreak < 0 ? block.length() : lineBreak + 1;
        line += lineBreak < 0 ? 0 : 1;
        return block.substring(start, at);
    }

    private boolean atSectionStart() {
        return SgfSection.startsLikeOurs(block, at) || block.startsWith(SgfSection.FOREIGN_START, at);
    }
}
