package tictactoe.lib.format.sgf;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.game.Seats.Seat;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.ForeignNames;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The properties that describe a game as a whole. */
final class SgfGameInfo {
    static final Set<String> NAMES = Set.of(
            "FF",
            "GM",
            "CA",
            "SZ",
            "RE",
            "RU",
            "TTV",
            "TTK",
            "TTS",
            "TTR",
            "TTL",
            "TTX",
            "TTO",
            "TTF",
            "TTI",
            "TTC",
            "TTY",
            SgfOpening.NAME,
            "TTN",
            "TTM",
            "PB",
            "PW");

    /** On the node at which a file's game ended: its RE, where the board shows another result or none. */
    static final String STATED_RESULT = "TTRE";

    /** At the root: a file's RU, where that is not our name for the rule. */
    private static final String STATED_RULE = "TTRU";

    private static final Pattern SIZE = Pattern.compile("\\+?(\\d{1,4})(?:\\s*+[:x]\\s*+(\\d{1,4}))?");
    private static final Set<Integer> GO_SIDES = Set.of(9, 13, 19);

    private final Map<String, SgfValue> properties = new HashMap<>();
    private boolean contradictory;

    SgfGameInfo(List<SgfValue> values) throws InvalidFileException {
        for (SgfValue value : values) {
            if (NAMES.contains(value.name()) && !value.text().isEmpty()) {
                add(value);
            }
        }
    }

    private void add(SgfValue value) throws InvalidFileException {
        SgfValue earlier = properties.putIfAbsent(value.name(), value);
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
        SgfValue value = properties.get(name);
        return value == null ? null : value.text();
    }

    /** The version of our format, or 0 for another program's file. */
    int version() throws InvalidFileException {
        SgfValue version = properties.get("TTV");
        if (version != null && version.number(1, Long.MAX_VALUE) > SgfWriter.VERSION) {
            throw version.refuse(Problem.NEWER_VERSION);
        }
        return version == null ? 0 : (int) version.number(1, SgfWriter.VERSION);
    }

    /** Gomoku is GM[4], but Go editors write GM[1] and some renju servers GM[5]. A twist is GM[0], and names itself. */
    void requireGomoku(Rules rules, LoadOptions options, List<Note> notes) throws InvalidFileException {
        SgfValue kind = properties.get("GM");
        if (options.twistNamed(text("RU")).isPresent()) {
            return;
        }
        if (kind == null) {
            notes.add(Note.of(Note.Kind.GAME_UNNAMED));
        } else if (!kind.text().matches("\\+?0*4")) {
            boolean goBoard = rules.rows() == rules.columns() && GO_SIDES.contains(rules.rows());
            boolean likely = kind.text().equals("1") ? !goBoard : kind.text().matches("(?i)5|gomoku|renju");
            SgfValue rule = properties.get("RU");
            if (kind.text().equals("0")
                    && rule != null
                    && ForeignNames.variant(rule.text()).isEmpty()) {
                throw rule.refuse(Problem.UNKNOWN_TWIST);
            }
            if (!likely && options.variant() == null) {
                throw kind.refuse(Problem.OTHER_GAME);
            }
            notes.add(Note.of(Note.Kind.OTHER_GAME, kind.span().shown()));
        }
    }

    Rules rules(LoadOptions options) throws InvalidFileException {
        SgfValue size = properties.getOrDefault("SZ", new SgfValue("SZ", "1".equals(text("GM")) ? "19" : "15", 0, 0));
        Matcher sides = SIZE.matcher(size.text());
        if (!sides.matches()) {
            throw size.refuse(Problem.BAD_SIZE);
        }
        int columns = Integer.parseInt(sides.group(1));
        int rows = sides.group(2) == null ? columns : Integer.parseInt(sides.group(2));
        Rules usual = Transcript.rules(rows, columns, size.span(), options);
        SgfValue stated = properties.get("TTK");
        return stated == null
                ? options.twistNamed(text("RU"))
                        .map(twist -> twist.boardOf(rows, columns))
                        .orElse(usual)
                : new Rules(rows, columns, (int) stated.number(Rules.MIN_WIN_LENGTH, usual.longerSide()));
    }

    SgfOpening opening() throws InvalidFileException {
        SgfValue value = properties.get(SgfOpening.NAME);
        return value == null ? SgfOpening.NONE : SgfOpening.read(value);
    }

    Round round(GameTree tree, LoadOptions options) throws InvalidFileException {
        SgfValue seed = properties.get("TTS");
        SgfValue number = properties.get("TTR");
        Round round = new Round(
                tree,
                seed == null ? options.seed() : seed.number(Long.MIN_VALUE, Long.MAX_VALUE),
                number == null ? 1 : (int) number.number(1, Integer.MAX_VALUE),
                new LevelPlayer(oneOf("TTL", Level.values(), Level::id).orElse(options.level())),
                seats());
        oneOf("TTM", Level.values(), Level::id).map(Level::number).ifPresent(round::movedAt);
        Optional.ofNullable(text("TTY")).ifPresent(path -> tree.view(StudyPath.read(path, tree)));
        SgfValue opening = properties.get(SgfOpening.NAME);
        if (opening != null) {
            if (!Swap2.ORDER.fits(round.game())
                    || !tree.end().steps().equals(opening().choices())) {
                throw opening.refuse(Problem.BAD_VALUE);
            }
            round.setTurnOrder(Swap2.ORDER);
        }
        SgfValue id = properties.get("TTI");
        if (id != null) {
            if (!id.text().matches(SgfWriter.ID)) {
                throw id.refuse(Problem.BAD_VALUE);
            }
            round.setId(id.text());
        }
        return round;
    }

    /** Puts a rule or result that we would write otherwise into the tree. True if a save then differs from the file. */
    boolean keepRuleAndResult(GameTree tree, Game game) {
        boolean rule = keep("RU", game.rule().id(), tree, tree.root(), STATED_RULE);
        return keep("RE", SgfWriter.result(game), tree, tree.end().position(), STATED_RESULT) || rule;
    }

    private boolean keep(String name, @Nullable String ours, GameTree tree, Node node, String keptAs) {
        String stated = text(name);
        if (stated == null || isSame(stated, ours) || isSame(stated, keptText(node, keptAs))) {
            return false;
        }
        tree.setProperties(node, node.properties().with(keptAs, SgfText.escape(stated)));
        return true;
    }

    static @Nullable String keptText(Node node, String name) {
        return node.properties().first(name).map(SgfText::unescape).orElse(null);
    }

    private static boolean isSame(String stated, @Nullable String written) {
        return written != null && shortForm(stated).equals(shortForm(written));
    }

    private static String shortForm(String words) {
        return words.toUpperCase(Locale.ROOT).replace("RESIGN", "R").replace("DRAW", "0");
    }

    Optional<Eligibility> eligibility() throws InvalidFileException {
        return oneOf("TTC", Eligibility.values(), Eligibility::name);
    }

    private Seats seats() throws InvalidFileException {
        Seat x = seat("TTX", "PB");
        Seat o = seat("TTO", "PW");
        boolean oIsFirst = !o.isComputer() && (x.isComputer() || properties.containsKey("TTF"));
        return new Seats(x, o, oIsFirst ? Mark.O : Mark.X);
    }

    private Seat seat(String property, String name) throws InvalidFileException {
        String kind = oneOf(property, new String[] {"person", "computer"}, word -> word)
                .orElse("person");
        return new Seat(kind.equals("computer"), requireNonNullElse(text(name), ""));
    }

    /** Empty if the property is missing. */
    private <T> Optional<T> oneOf(String name, T[] allowed, Function<T, String> word) throws InvalidFileException {
        SgfValue value = properties.get(name);
        if (value == null) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(allowed)
                .filter(each -> word.apply(each).equalsIgnoreCase(value.text()))
                .findFirst()
                .orElseThrow(() -> value.refuse(Problem.BAD_VALUE)));
    }
}
