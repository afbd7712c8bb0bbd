package tictactoe.lib.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Round;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.FileText;
import tictactoe.lib.format.transcript.GameSource;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.format.transcript.Step;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Reads the games of an SGF file, ours or another program's. */
public final class SgfReader implements GameSource {
    private static final Pattern BINARY_START = Pattern.compile("[^(\\x01-\\x08]*+[\\x01-\\x08]");
    private static final Pattern SURE_SIGN = Pattern.compile("(?:GM|SZ|;B)\\[");
    private static final Set<Note.Kind> NOT_WRITTEN_BACK = Set.of(
            Note.Kind.OTHER_GAME,
            Note.Kind.VALUE_UNKNOWN,
            Note.Kind.VARIATION_DROPPED,
            Note.Kind.NOT_KEPT,
            Note.Kind.ENCODING_GUESSED);

    private final SgfSection section;
    private final LoadOptions options;
    private @Nullable FileText decoded;
    private @Nullable SgfParser parser;
    private int gamesFound;
    private @Nullable InvalidFileException fault;

    public SgfReader(SgfSection section, LoadOptions options) {
        this.section = section;
        this.options = options;
    }

    /** Most games of a large collection are only counted, and never decoded. */
    private FileText decoded() {
        if (decoded == null) {
            decoded = section.decode();
        }
        return decoded;
    }

    private SgfParser parser() {
        if (parser == null) {
            parser = new SgfParser(decoded().text(), section);
        }
        return parser;
    }

    /** In a binary file, two bytes can look like the start of a game by chance. */
    public boolean isSgf() {
        String text = decoded().text();
        return parser().nextGame()
                && (!BINARY_START.matcher(text).lookingAt()
                        || SURE_SIGN.matcher(text).find());
    }

    /** A game that breaks the grammar is the last that can be found. */
    @Override
    public boolean has(int game) {
        if (section.isOurs() && section.raw().lastIndexOf('(') == 0) {
            gamesFound = 1;
            return game == 1;
        }
        try {
            if (fault == null && parser().inGame()) {
                parser().skipGame();
            }
            while (fault == null && parser().nextGame()) {
                if (++gamesFound == game) {
                    return true;
                }
                parser().skipGame();
            }
        } catch (InvalidFileException e) {
            fault = e;
        }
        return false;
    }

    @Override
    public int count() {
        has(Integer.MAX_VALUE);
        return gamesFound;
    }

    @Override
    public void requireWhole() throws InvalidFileException {
        if (fault != null) {
            throw fault;
        }
    }

    @Override
    public ParsedGame read(int game) throws InvalidFileException {
        SgfParser parser = parser();
        List<SgfNode> main = parser.mainLine();
        List<SgfValue> values =
                main.stream().flatMap(node -> node.values().stream()).toList();
        SgfGameInfo info = new SgfGameInfo(values);
        int version = info.version();
        Rules rules = info.rules(options);
        List<Note> notes = new ArrayList<>();
        info.requireGomoku(rules, options, notes);
        SgfSteps reader = new SgfSteps(rules, notes);
        List<Step> stated = new ArrayList<>();
        Move.End ending = null;
        for (SgfValue value : values) {
            stated.addAll(reader.of(value));
            ending = value.name().equals(SgfSteps.ENDING) ? SgfSteps.ending(value) : ending;
        }
        // Version 1 knew no other rule than freestyle, so it names none.
        String rule = version > 0 && info.text("RU") == null ? Variant.FREESTYLE.id() : info.text("RU");
        List<Step> steps = version == 1 ? withoutLastPasses(stated) : stated;
        // RE alone never ends a game on time or by agreement, as it may be another program's.
        Optional<Move.End> ownEnding = Optional.ofNullable(ending).filter(SgfSteps::needsVersion4);
        Transcript transcript =
                new Transcript(rules, rule, steps, ownEnding.isPresent() ? null : info.text("RE"), version > 1);
        Transcript.MainLine replayed = transcript.replay(options, notes);
        Transcript.MainLine line = ownEnding.map(replayed::endedBy).orElse(replayed);
        SgfTreeReader treeReader = new SgfTreeReader(line, reader, info.opening());
        GameTree tree = treeReader.read(main, parser, notes);
        SgfTimes.requireReadable(tree);
        boolean rewritten = info.keepRuleAndResult(tree, line.game());
        Round round = info.round(tree, options);
        decoded().note().ifPresent(notes::add);
        boolean isLossy = parser.nextGame()
                || parser.skippedText()
                || info.contradictory()
                || notes.stream().map(Note::kind).anyMatch(NOT_WRITTEN_BACK::contains)
                || rewritten
                || (version == 0 && treeReader.isAnnotated())
                || !writesBack(line.game(), stated, ending, version);
        round.setLetterNotation("gomoku".equals(info.text("TTN")) || transcript.namesGomokuRule(options));
        return new ParsedGame(round, info.eligibility(), notes, 1, isLossy, version == 0);
    }

    /** In version 1, passes at the end mean nothing. */
    private static List<Step> withoutLastPasses(List<Step> steps) {
        int end = steps.size();
        while (end > 0 && steps.get(end - 1) instanceof Step.Play move && move.cell() == null) {
            end--;
        }
        return steps.subList(0, end);
    }

    /** Whether a save of the game would say all that the file's main line does. */
    private static boolean writesBack(Game game, List<Step> steps, @Nullable Move ending, int version) {
        List<Step> moves =
                steps.stream().dropWhile(step -> !(step instanceof Step.Play)).toList();
        boolean setUpKept = moves.size() == steps.size() || version > 1;
        return setUpKept
                && moves.size() == game.moveNumber()
                && moves.stream().allMatch(Step.Play.class::isInstance)
                && (ending == null || ending.equals(Move.last(game)));
    }
}
