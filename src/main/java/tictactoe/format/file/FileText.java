package tictactoe.format.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.ReaderFactory;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.Quote;

/** A file's bytes as text. The library works out the encoding, and is told the one that SGF's {@code CA} names. */
final class FileText {
    /** A name that can be read a byte at a time does not truly mean UTF-16 or UTF-32. */
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![A-Z])CA\\s{0,9}\\[\\s{0,9}(?!(?i)UTF-?[13]|UNICODE)(\\w[\\w.:+-]{0,40})\\s{0,9}]");

    private FileText() {}

    static String decode(byte[] bytes) throws BadFile {
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, named(bytes))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException | IllegalArgumentException noSuchCharset) {
            throw Quote.unplaced("").refuse(BadFile.Problem.UNKNOWN_FORMAT);
        }
    }

    /** ISO 8859-1 is SGF's default. */
    private static Charset named(byte[] bytes) {
        Matcher declaration = DECLARATION.matcher(new String(bytes, ISO_8859_1));
        return declaration.find() && Charset.isSupported(declaration.group(1))
                ? Charset.forName(declaration.group(1))
                : ISO_8859_1;
    }
}
