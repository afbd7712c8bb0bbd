package tictactoe.lib.format.transcript;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * A file's bytes as text.
 *
 * @param guessed whether the encoding is not the expected one, so that names and comments may be garbled
 */
public record FileText(String text, Charset charset, boolean guessed) {
    /**
     * UTF-8 comes first, because editors save in it and leave a file's own word on its encoding as it was. Drops a byte
     * order mark, and NUL characters, which pad some programs' files.
     */
    public static FileText decode(byte[] bytes, Charset expected) {
        Charset charset = Stream.of(UTF_8, expected)
                .filter(each -> each.canEncode() && Arrays.equals(bytes, new String(bytes, each).getBytes(each)))
                .findFirst()
                .orElseGet(() -> detect(bytes));
        String text = new String(bytes, charset).replace("\0", "");
        boolean marked = text.startsWith("\uFEFF");
        boolean sure = marked || charset.equals(expected) || text.chars().allMatch(character -> character < 0x80);
        return new FileText(marked ? text.substring(1) : text, charset, !sure);
    }

    private static Charset detect(byte[] bytes) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(bytes);
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : ISO_8859_1;
    }

    public Optional<Note> note() {
        return guessed ? Optional.of(Note.of(Note.Kind.ENCODING_GUESSED, charset.name())) : Optional.empty();
    }
}
