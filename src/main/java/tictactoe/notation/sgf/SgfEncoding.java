package tictactoe.notation.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds out how a file's bytes spell its text. */
final class SgfEncoding {
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![A-Z])CA\\s{0,9}\\[\\s{0,9}([\\w.:+-]{1,40})\\s{0,9}]");

    private SgfEncoding() {}

    /**
     * The text has to be decoded before it is parsed, because in GBK, Big5 and Shift_JIS the second byte of a
     * character can equal a backslash or a closing bracket. Editors change a file's encoding without changing its
     * {@code CA}, so what the bytes show counts before what the file declares.
     */
    static String decode(byte[] bytes) {
        Charset wide = wideEncoding(bytes);
        if (wide != null) {
            return new String(bytes, wide);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            String latin = new String(bytes, ISO_8859_1);
            Charset declared = declaredIn(latin);
            return declared == null ? latin : new String(bytes, declared);
        }
    }

    /** UTF-16, by its byte-order mark or by the zero bytes of ASCII characters. */
    private static @Nullable Charset wideEncoding(byte[] bytes) {
        if (bytes.length < 4) {
            return null;
        }
        if ((bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe) || (bytes[1] == 0 && bytes[3] == 0)) {
            return UTF_16LE;
        }
        return (bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff) || (bytes[0] == 0 && bytes[2] == 0)
                ? UTF_16BE
                : null;
    }

    private static @Nullable Charset declaredIn(String latin) {
        Matcher declaration = DECLARATION.matcher(latin);
        if (!declaration.find()) {
            return null;
        }
        try {
            Charset charset = Charset.forName(declaration.group(1));
            if (charset.name().startsWith("UTF")) {
                return null;
            }
            // Files labelled GB2312 commonly hold characters from its supersets.
            return charset.name().equals("GB2312") ? Charset.forName("GB18030") : charset;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }
}
