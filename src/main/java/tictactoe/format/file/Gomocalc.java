package tictactoe.format.file;

import java.util.regex.Pattern;

/** Links to gomocalc.com, which hold a list of letter moves after {@code #/}. Nothing is ever fetched. */
public final class Gomocalc {
    private static final String ADDRESS = "gomocalc\\.com/?#/";
    private static final Pattern LINK = Pattern.compile("(?i)(?:https?://)?(?:www\\.)?" + ADDRESS);
    private static final Pattern UP_TO_THE_MOVES = Pattern.compile("(?im)^.*?" + ADDRESS);

    private Gomocalc() {}

    public static boolean isLink(String text) {
        return LINK.matcher(text).lookingAt();
    }

    /** Also drops the words before a link on its line. */
    static String withoutAddresses(String text) {
        return UP_TO_THE_MOVES.matcher(text).replaceAll("");
    }
}
