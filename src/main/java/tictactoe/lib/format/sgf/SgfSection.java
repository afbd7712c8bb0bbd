package tictactoe.lib.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.lib.format.transcript.FileText;

/**
 * A part of a file that can be read alone, so that a collection of any size needs the memory of one game, and a damaged
 * game hides no later one. Each game that we write starts a section. Any other file is a single section.
 *
 * @param raw the bytes, one in each character
 */
public record SgfSection(String raw, int firstLine) {
    /** Starts another program's games in a collection of ours. To SGF, form feeds are white space. */
    static final String FOREIGN_START = "\f\f";

    /** A name that can be read a byte at a time does not truly mean UTF-16 or UTF-32. */
    private static final Pattern ENCODING =
            Pattern.compile("CA(?<![A-Z]CA)\\s{0,9}\\[\\s{0,9}(?!(?i)UTF-?[13]|UNICODE)(\\w[\\w.:+-]{0,40})\\s{0,9}]");

    /** No limit on size applies to what we wrote. */
    boolean isOurs() {
        return raw.startsWith(FOREIGN_START) || (startsLikeOurs(raw, 0) && raw.contains("TTV["));
    }

    static boolean startsLikeOurs(String text, int at) {
        return text.startsWith(SgfWriter.OPENING, at) || text.startsWith(SgfWriter.TWIST_OPENING, at);
    }

    public byte[] bytes() {
        return raw.getBytes(ISO_8859_1);
    }

    /** Programs that say GB2312 write its superset, GBK. */
    FileText decode() {
        Matcher stated = ENCODING.matcher(raw);
        String name = stated.find() ? stated.group(1).replaceFirst("(?i)gb2312", "GBK") : "UTF-8";
        return FileText.decode(bytes(), Charset.isSupported(name) ? Charset.forName(name) : UTF_8);
    }

    /** The bytes that make these games a section of a collection: in UTF-8, unless that would rest on a guess. */
    public byte[] forCollection() {
        FileText decoded = decode();
        String start = isOurs() ? "" : FOREIGN_START + "\n";
        String text = decoded.guessed() ? raw : ENCODING.matcher(decoded.text()).replaceAll("CA[UTF-8]");
        return (start + text + (text.endsWith("\n") ? "" : "\n")).getBytes(decoded.guessed() ? ISO_8859_1 : UTF_8);
    }
}
