package tictactoe.lib.format.file;

import java.util.regex.Pattern;

/**
 * Links that hold a game: gomocalc.com has letter moves after {@code #/}, and Connect Four solvers have columns after
 * {@code ?pos=}. Nothing is ever fetched.
 */
public final class GameLink {
    /** The first group is a gomoku game, and the second one of Connect Four. */
    static final Pattern PATTERN = Pattern.compile("(?i)(?:url=)?(?:"
            + "(?:https?://)?(?:www\\.)?gomocalc\\.com[^\\s#]{0,200}#/?([\\w,-]*+)"
            + "|(?:https?://|(?<![\\w.-])[\\w-]{1,60}\\.)[^\\s?]{1,200}\\?(?:\\S{1,200}?&)?pos=(\\w*+)(?:[&#]\\S*+)?)");

    private GameLink() {}

    public static boolean isLink(String text) {
        return PATTERN.matcher(text).lookingAt();
    }
}
