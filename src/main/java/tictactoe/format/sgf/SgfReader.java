package tictactoe.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.format.LoadOptions;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.game.Round;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Reads one game of an SGF file, ours or another program's. */
public final class SgfReader {
    private static final Pattern BINARY_START = Pattern.compile("[^(\\x01-\\x08]*+[\\x01-\\x08]");
    private static final Pattern SURE_SIGN = Pattern.compile("(?:GM|SZ|;B)\\[");
    private static final Set<Note.Kind> NOT_WRITTEN_BACK =
            Set.of(Note.Kind.OTHER_GAME, Note.Kind.VALUE_UNKNOWN, Note.Kind.VARIATION_DROPPED);

    private SgfReader() {}

    /** In a binary file, such as a RenLib library, two bytes can look like the start of a game by chance. */
    public static boolean recognises(String text) {
        return new SgfScanner(text, 1).skipToGame()
                && (!BINARY_START.matcher(text).lookingAt()
                        || SURE_SIGN.matcher(text).find());
    }

    public static ParsedGame read(SgfSection section, LoadOptions options) throws InvalidFileException {
        SgfParser parser = new SgfParser(section);
        skipTo(options.game(), parser);
        List<SgfValue> values =
                parser.mainLine(name -> SgfGameInfo.NAMES.contains(name) || SgfSteps.NAMES.contains(name));
        SgfGameInfo info = new SgfGameInfo(values);
        int version = info.version();
        Rules rules = info.rules(options);
        List<Note> notes = new ArrayList<>();
        info.requireGomoku(rules, options, notes);
        SgfSteps main = new SgfSteps(values, rules, notes);
        // Version 1 knew no other rule than freestyle, so it names none.
        String rule = version > 0 && info.text("RU") == null ? Variant.FREESTYLE.id() : info.text("RU");
        List<Step> steps = version == 1 ? withoutLastPasses(main.steps()) : main.steps();
        Transcript.MainLine line =
                new Transcript(rules, rule, steps, info.text("RE"), version > 1).replay(options, notes);
        Round round = info.round(new SgfVariations(line, notes).read(main, parser), options);
        int games = options.game() + parser.countGames();
        boolean holdsMore = parser.skippedSomething()
                || info.contradictory()
                || notes.stream().map(Note::kind).anyMatch(NOT_WRITTEN_BACK::contains)
                || !writesBack(line.game(), info, main);
        return new ParsedGame(round, info.credit(), notes, games, holdsMore, version == 0);
    }

    private static void skipTo(int game, SgfParser parser) throws InvalidFileException {
        int games = 0;
        while (parser.nextGame() && ++games != game) {
            parser.skipGame();
        }
        InvalidFileException.requireGameAmong(game, games);
    }

    /** In version 1, passes at the end mean nothing. */
    private static List<Step> withoutLastPasses(List<Step> steps) {
        int end = steps.size();
        while (end > 0 && steps.get(end - 1) instanceof Step.Play move && move.cell() == null) {
            end--;
        }
        return steps.subList(0, end);
    }

    /** Whether a save of the game would say all that these properties do. */
    private static boolean writesBack(Game game, SgfGameInfo info, SgfSteps main) throws InvalidFileException {
        List<Step> steps = main.steps();
        List<Step> moves =
                steps.stream().dropWhile(step -> !(step instanceof Step.Play)).toList();
        boolean setUpKept = moves.size() == steps.size() || info.version() > 1;
        return setUpKept
                && moves.size() == game.moveNumber()
                && moves.stream().allMatch(Step.Play.class::isInstance)
                && (main.resigned().isEmpty() || main.resigned().equals(game.resigned()))
                && isAbsentOr(info.text("RU"), game.rule().id())
                && isAbsentOr(info.text("RE"), SgfWriter.result(game));
    }

    private static boolean isAbsentOr(@Nullable String stated, @Nullable String written) {
        return stated == null
                || stated.toUpperCase(Locale.ROOT)
                        .replace("RESIGN", "R")
                        .replace("DRAW", "0")
                        .equalsIgnoreCase(written);
    }
}
