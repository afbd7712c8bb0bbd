package tictactoe.notation.sgf;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.notation.SavedGame;
import tictactoe.notation.sgf.SgfException.Problem;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Reads the first game of an SGF file, ours or another program's. */
public final class SgfReader {
    /**
     * A game, and what else was seen in its file.
     *
     * @param holdsMore whether writing the game back would drop something, such as names, comments or variations
     * @param moreGames whether other games follow the first
     * @param gameUnnamed whether the file lacks {@code GM}, so that it might be a game of Go
     */
    public record Reading(SavedGame saved, boolean holdsMore, boolean moreGames, boolean gameUnnamed) {}

    private static final int GOMOKU = 4;
    private static final int DEFAULT_SIDE = 15;
    private static final Set<String> STONES = Set.of("B", "W", "AB", "AW", "AE");
    private static final Set<String> KNOWN = Set.of(
            "B", "W", "AB", "AW", "AE", "FF", "GM", "CA", "AP", "SZ", "RE", "TTV", "TTK", "TTS", "TTR", "TTL", "TTX",
            "TTO");
    private static final Pattern SIZE = Pattern.compile("\\+?(\\d{1,4})(?:\\s*:\\s*(\\d{1,4}))?");

    private final Map<String, SgfValue> facts = new HashMap<>();
    private final List<SgfValue> stones = new ArrayList<>();
    private boolean holdsMore;

    private SgfReader() {}

    /**
     * Parses and replays a file.
     *
     * @param winLength for a file that states none; null, or one that does not fit, means the default
     * @param levels the level names that a file may use
     */
    public static Reading read(byte[] bytes, @Nullable Integer winLength, Set<String> levels) throws SgfException {
        SgfParser.MainLine mainLine = new SgfParser(SgfText.decode(bytes), KNOWN).parse();
        SgfReader reader = new SgfReader();
        for (SgfValue value : mainLine.values()) {
            reader.sort(value);
        }
        SavedGame saved = reader.savedGame(winLength, levels);
        return new Reading(
                saved,
                reader.holdsMore || mainLine.skippedSomething(),
                mainLine.moreGames(),
                !reader.facts.containsKey("GM"));
    }

    private void sort(SgfValue value) throws SgfException {
        holdsMore |= SgfReplay.isSetup(value) || SgfReplay.isPass(value);
        if (value.text().isEmpty()) {
            return;
        }
        if (STONES.contains(value.name())) {
            stones.add(value);
            return;
        }
        SgfValue earlier = facts.putIfAbsent(value.name(), value);
        if (earlier != null && !earlier.text().equals(value.text())) {
            if (value.name().equals("SZ") || value.name().startsWith("TT")) {
                throw value.refuse(Problem.BAD_VALUE);
            }
            holdsMore = true;
        }
    }

    private SavedGame savedGame(@Nullable Integer winLength, Set<String> levels) throws SgfException {
        requireOurKind();
        Game game = withResult(SgfReplay.replay(rules(winLength), stones));
        SgfValue seed = facts.get("TTS");
        SgfValue round = facts.get("TTR");
        Set<Mark> computers = EnumSet.noneOf(Mark.class);
        for (Mark mark : Mark.values()) {
            if ("computer".equals(oneOf("TT" + mark, Set.of("person", "computer")))) {
                computers.add(mark);
            }
        }
        return new SavedGame(
                game,
                seed == null ? null : seed.number(Long.MIN_VALUE, Long.MAX_VALUE),
                round == null ? 1 : (int) round.number(1, Integer.MAX_VALUE),
                oneOf("TTL", levels),
                computers);
    }

    private void requireOurKind() throws SgfException {
        SgfValue kind = facts.get("GM");
        if (kind != null && kind.number(0, Long.MAX_VALUE) != GOMOKU) {
            throw kind.refuse(Problem.OTHER_GAME);
        }
        SgfValue version = facts.get("TTV");
        if (version != null && version.number(1, Long.MAX_VALUE) > SgfWriter.FORMAT_VERSION) {
            throw version.refuse(Problem.NEWER_VERSION);
        }
    }

    private Rules rules(@Nullable Integer fallback) throws SgfException {
        Rules usual = size();
        SgfValue stated = facts.get("TTK");
        if (stated != null) {
            return new Rules(
                    usual.rows(), usual.columns(), (int) stated.number(Rules.MIN_WIN_LENGTH, usual.longerSide()));
        }
        boolean fits = fallback != null && Rules.isWinLength(fallback, usual.rows(), usual.columns());
        return fallback != null && fits ? new Rules(usual.rows(), usual.columns(), fallback) : usual;
    }

    private Rules size() throws SgfException {
        SgfValue size = facts.get("SZ");
        if (size == null) {
            return Rules.of(DEFAULT_SIDE, DEFAULT_SIDE);
        }
        Matcher sides = SIZE.matcher(size.text());
        if (sides.matches()) {
            int columns = Integer.parseInt(sides.group(1));
            int rows = sides.group(2) == null ? columns : Integer.parseInt(sides.group(2));
            if (Rules.isSide(rows) && Rules.isSide(columns)) {
                return Rules.of(rows, columns);
            }
        }
        throw size.refuse(Problem.BAD_SIZE);
    }

    /** The board decides, except for a resignation. Any other result, such as a loss on time, leaves the game open. */
    private Game withResult(Game played) {
        SgfValue stated = facts.get("RE");
        if (stated == null) {
            return played;
        }
        String result =
                stated.text().toUpperCase(Locale.ROOT).replace("RESIGN", "R").replace("DRAW", "0");
        Game game = played;
        if (!played.isOver() && (result.equals("B+R") || result.equals("W+R"))) {
            game = played.resign(result.startsWith("B") ? Mark.O : Mark.X);
        }
        holdsMore |= !result.equals(SgfWriter.result(game));
        return game;
    }

    private @Nullable String oneOf(String name, Set<String> allowed) throws SgfException {
        SgfValue value = facts.get(name);
        if (value == null) {
            return null;
        }
        String word = value.text().toLowerCase(Locale.ROOT);
        if (!allowed.contains(word)) {
            throw value.refuse(Problem.BAD_VALUE);
        }
        return word;
    }
}
