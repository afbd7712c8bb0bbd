package tictactoe.features.friend.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.stream.Collectors;
import tictactoe.core.text.TypedText;

/** Forty random bits, as eight symbols of Crockford's Base32, which has no letters that look like digits. */
public record JoinCode(String symbols) {
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int LENGTH = 8;
    private static final SecureRandom RANDOM = new SecureRandom();

    public static JoinCode random() {
        return new JoinCode(RANDOM.ints(LENGTH, 0, ALPHABET.length())
                .mapToObj(index -> ALPHABET.substring(index, index + 1))
                .collect(Collectors.joining()));
    }

    public String text() {
        return symbols.substring(0, LENGTH / 2) + "-" + symbols.substring(LENGTH / 2);
    }

    /** Takes the same time wherever the first wrong symbol is. */
    public boolean matches(String typed) {
        String read = TypedText.normalize(typed)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Pd}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        return MessageDigest.isEqual(symbols.getBytes(UTF_8), read.getBytes(UTF_8));
    }
}
