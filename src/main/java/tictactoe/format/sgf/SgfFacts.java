package tictactoe.format.sgf;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.format.SavedGame;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Supplied;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The properties that describe a game as a whole. */
final class SgfFacts {
    static final Set<String> NAMES =
            Set.of("FF", "GM", "CA", "AP", "SZ", "RE", "RU", "TTV", "TTK", "TTS", "TTR", "TTL", "TTX", "TTO");

    private static final Pattern SIZE = Pattern.compile("\\+?(\\d{1,4})(?:\\s*+[:x]\\s*+(\\d{1,4}))?");
    private static final Set<Integer> GO_SIDES = Set.of(9, 13, 19);

    private final Map<String, SgfValue> facts = new HashMap<>();
    private boolean contradictory;

    SgfFacts(List<SgfValue> values) throws BadFile {
        for (SgfValue value : values) {
            if (NAMES.contains(value.name()) && !value.text().isEmpty()) {
                add(value);
            }
        }
    }

    private void add(SgfValue value) throws BadFile {
        SgfValue earlier = facts.putIfAbsent(value.name(), value);
        if (earlier != null && !earlier.text().equals(value.text())) {
            if (value.name().equals("SZ") || value.name().startsWith("TT")) {
                throw value.refuse(Problem.BAD_VALUE);
            }
            contradictory = true;
        }
    }

    /** Whether some property has a second value, which was not used. */
    boolean contradictory() {
        return contradictory;
    }

    @Nullable
    String text(String name) {
        SgfValue value = facts.get(name);
        return value == null ? null : value.text();
    }

    /** The version of our format, or 0 for another program's file. */
    int version() throws BadFile {
        SgfValue version = facts.get("TTV");
        if (version != null && version.number(1, Long.MAX_VALUE) > SgfWriter.NEWEST_VERSION) {
            throw version.refuse(Problem.NEWER_VERSION);
        }
        return version == null ? 0 : (int) version.number(1, SgfWriter.NEWEST_VERSION);
    }

    /** Gomoku is GM[4], but Go editors write GM[1] and some renju servers GM[5]. */
    void requireGomoku(Rules rules, Supplied supplied, List<Note> notes) throws BadFile {
        SgfValue kind = facts.get("GM");
        if (kind == null) {
            notes.add(Note.of(Note.Kind.GAME_UNNAMED));
        } else if (!kind.text().matches("\\+?0*4")) {
            boolean goBoard = rules.rows() == rules.columns() && GO_SIDES.contains(rules.rows());
            boolean likely = kind.text().equals("1") ? !goBoard : kind.text().matches("(?i)5|gomoku|renju");
            if (!likely && supplied.variant() == null) {
                throw kind.refuse(Problem.OTHER_GAME);
            }
            notes.add(Note.of(Note.Kind.OTHER_GAME, kind.quote().shown()));
        }
    }

    Rules rules(Supplied supplied) throws BadFile {
        SgfValue size = facts.getOrDefault("SZ", new SgfValue("SZ", "1".equals(text("GM")) ? "19" : "15", 0, 0));
        Matcher sides = SIZE.matcher(size.text());
        if (!sides.matches()) {
            throw size.refuse(Problem.BAD_SIZE);
        }
        int columns = Integer.parseInt(sides.group(1));
        int rows = sides.group(2) == null ? columns : Integer.parseInt(sides.group(2));
        Rules usual = supplied.rulesFor(rows, columns, size.quote());
        SgfValue stated = facts.get("TTK");
        return stated == null
                ? usual
                : new Rules(rows, columns, (int) stated.number(Rules.MIN_WIN_LENGTH, usual.longerSide()));
    }

    SavedGame savedGame(Game game, Set<String> levels) throws BadFile {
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

    private @Nullable String oneOf(String name, Set<String> allowed) throws BadFile {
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
