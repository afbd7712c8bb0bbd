package tictactoe.notation.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import tictactoe.notation.SavedGame;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Writes a game as SGF. The format is described in {@code docs/save-files.md}. */
public final class SgfWriter {
    static final int FORMAT_VERSION = 1;

    private SgfWriter() {}

    public static byte[] write(SavedGame saved) {
        Game game = saved.game();
        Rules rules = game.rules();
        StringBuilder sgf = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]");
        append(sgf, "SZ", rules.rows() == rules.columns() ? rules.rows() : rules.columns() + ":" + rules.rows());
        append(sgf, "RE", result(game));
        sgf.append('\n');
        append(sgf, "TTV", FORMAT_VERSION);
        append(sgf, "TTK", rules.winLength());
        append(sgf, "TTS", saved.seed());
        append(sgf, "TTR", saved.round());
        append(sgf, "TTL", saved.level());
        append(sgf, "TTX", saved.computers().contains(Mark.X) ? "computer" : "person");
        append(sgf, "TTO", saved.computers().contains(Mark.O) ? "computer" : "person");
        int count = 0;
        for (Cell move : game.moves()) {
            sgf.append(count % 10 == 0 ? "\n;" : ";");
            append(sgf, count++ % 2 == 0 ? "B" : "W", "" + letter(move.column()) + letter(move.row()));
        }
        return sgf.append(")\n").toString().getBytes(UTF_8);
    }

    /** The value of {@code RE}, or null while the game goes on. */
    static @Nullable String result(Game game) {
        String how = game.resigned().isPresent() ? "R" : "";
        return switch (game.outcome()) {
            case IN_PLAY -> null;
            case X_WINS -> "B+" + how;
            case O_WINS -> "W+" + how;
            case DRAW -> "0";
        };
    }

    private static char letter(int label) {
        return (char) ('a' + label - 1);
    }

    private static void append(StringBuilder sgf, String name, @Nullable Object value) {
        if (value != null) {
            String escaped = value.toString().replace("\\", "\\\\").replace("]", "\\]");
            sgf.append(name).append('[').append(escaped).append(']');
        }
    }
}
