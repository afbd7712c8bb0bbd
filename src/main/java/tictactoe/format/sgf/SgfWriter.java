package tictactoe.format.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.format.SavedGame;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Writes a game as SGF. Games written one after another form a collection. See {@code docs/save-files.md}. */
public final class SgfWriter {
    /** What a match adds to a game: the names of X's and O's players, and the side that forfeited it, if any. */
    public record Players(String x, String o, @Nullable Mark forfeited) {}

    static final int NEWEST_VERSION = 2;

    private static final String OPENING = "(;FF[4]GM[4]CA[UTF-8]";
    private static final Set<String> VERSION_1_LEVELS = Set.of("random", "easy", "medium", "hard");

    private final StringBuilder sgf = new StringBuilder(OPENING);

    private SgfWriter() {}

    public static byte[] write(SavedGame saved) {
        return new SgfWriter().bytes(saved, null);
    }

    public static byte[] write(SavedGame saved, Players players) {
        return new SgfWriter().bytes(saved, players);
    }

    public static boolean mayHaveWritten(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, OPENING.length()), UTF_8).equals(OPENING);
    }

    private byte[] bytes(SavedGame saved, @Nullable Players players) {
        Game game = saved.game();
        Rules rules = game.rules();
        int version = fitsVersion1(saved) ? 1 : NEWEST_VERSION;
        Mark forfeited = players == null ? null : players.forfeited();
        String rule = game.variant().name().charAt(0) + game.variant().id().substring(1);
        append("SZ", rules.rows() == rules.columns() ? rules.rows() : rules.columns() + ":" + rules.rows());
        append("RU", version == 1 ? null : rule);
        append("RE", forfeited == null ? result(game) : colour(forfeited.opponent()) + "+F");
        append("PB", players == null ? null : players.x());
        append("PW", players == null ? null : players.o());
        sgf.append('\n');
        append("TTV", version);
        append("TTK", rules.winLength());
        append("TTS", saved.seed());
        append("TTR", saved.round());
        append("TTL", saved.level());
        append("TTX", saved.computers().contains(Mark.X) ? "computer" : "person");
        append("TTO", saved.computers().contains(Mark.O) ? "computer" : "person");
        appendSetUp(game.origin());
        int count = 0;
        for (Game turn : game.turns()) {
            sgf.append(count++ % 10 == 0 ? "\n;" : ";");
            append(
                    colour(turn.board().toMove().opponent()),
                    turn.lastMove().map(SgfWriter::point).orElse(""));
        }
        return sgf.append(")\n").toString().getBytes(UTF_8);
    }

    /** The oldest version that can hold a game is written, so that older releases open what they can. */
    private static boolean fitsVersion1(SavedGame saved) {
        Game game = saved.game();
        return game.origin().equals(Board.init(game.rules()))
                && game.moveNumber() == game.moves().size()
                && (saved.level() == null || VERSION_1_LEVELS.contains(saved.level()));
    }

    private void appendSetUp(Board origin) {
        if (origin.markCount() == 0 && origin.toMove() == Mark.X) {
            return;
        }
        sgf.append('\n');
        for (Mark mark : Mark.values()) {
            String name = "A" + colour(mark);
            for (Cell cell : origin.rules().cells()) {
                if (origin.at(cell) == mark) {
                    append(name, point(cell));
                    name = "";
                }
            }
        }
        append("PL", colour(origin.toMove()));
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

    private static String colour(Mark mark) {
        return mark == Mark.X ? "B" : "W";
    }

    private static String point(Cell cell) {
        return "" + (char) ('a' + cell.column() - 1) + (char) ('a' + cell.row() - 1);
    }

    /** Escapes more than SGF demands, so that a name is no structure to a forgiving reader either. */
    private void append(String name, @Nullable Object value) {
        if (value != null) {
            sgf.append(name).append('[');
            for (char character : value.toString().toCharArray()) {
                sgf.append("\\[];{".indexOf(character) >= 0 ? "\\" : "");
                sgf.append(Character.isISOControl(character) ? ' ' : character);
            }
            sgf.append(']');
        }
    }
}
