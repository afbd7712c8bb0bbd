package tictactoe.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.ReaderFactory;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.SourceSpan;

/** A file's bytes as text: in the encoding that SGF's {@code CA} names if they fit it, or else as the library finds. */
final class FileText {
    /** A name that can be read a byte at a time does not truly mean UTF-16 or UTF-32. */
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![A-Z])CA\\s{0,9}\\[\\s{0,9}(?!(?i)UTF-?[13]|UNICODE)(\\w[\\w.:+-]{0,40})\\s{0,9}]");

    private FileText() {}

    /** Drops a byte order mark, and NUL characters, which pad some programs' files. */
    static String decode(byte[] bytes) throws InvalidFileException {
        // Editors save as UTF-8 and leave CA as it was.
        Charset charset = fits(bytes, UTF_8) ? UTF_8 : declared(bytes);
        boolean known = !charset.equals(ISO_8859_1) && fits(bytes, charset);
        return (known ? new String(bytes, charset) : detect(bytes, charset)).replaceAll("\\x00|^\uFEFF", "");
    }

    static String declaringUtf8(String sgf) {
        return DECLARATION.matcher(sgf).replaceAll("CA[UTF-8]");
    }

    private static boolean fits(byte[] bytes, Charset charset) {
        return charset.canEncode() && Arrays.equals(bytes, new String(bytes, charset).getBytes(charset));
    }

    private static String detect(byte[] bytes, Charset otherwise) throws InvalidFileException {
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, otherwise)) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException | IllegalArgumentException noSuchCharset) {
            throw SourceSpan.unplaced("").refuse(InvalidFileException.Problem.UNKNOWN_FORMAT);
        }
    }

    /** ISO 8859-1 is SGF's default. Programs that say GB2312 write its superset, GBK. */
    private static Charset declared(byte[] bytes) {
        Matcher declaration = DECLARATION.matcher(new String(bytes, ISO_8859_1));
        String name = declaration.find() ? declaration.group(1).replaceFirst("(?i)gb2312", "GBK") : "ISO-8859-1";
        return Charset.isSupported(name) ? Charset.forName(name) : ISO_8859_1;
    }
}
