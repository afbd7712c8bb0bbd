package tictactoe.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Reading;
import tictactoe.format.replay.Step;
import tictactoe.format.replay.Supplied;
import tictactoe.format.replay.Transcript;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Reads one game of an SGF file, ours or another program's. */
public final class SgfReader {
    private static final Pattern BINARY_START = Pattern.compile("[^(\\x01-\\x08]*+[\\x01-\\x08]");
    private static final Pattern SURE_SIGN = Pattern.compile("(?:GM|SZ|;B)\\[");

    private SgfReader() {}

    /** In a binary file, such as a RenLib library, two bytes can look like the start of a game by chance. */
    public static boolean recognises(String text) {
        return new SgfScanner(text).skipToGame()
                && (!BINARY_START.matcher(text).lookingAt()
                        || SURE_SIGN.matcher(text.replace("\0", "")).find());
    }

    public static Reading read(String text, Supplied supplied) throws BadFile {
        SgfParser.MainLine mainLine = new SgfParser(
                        text, name -> SgfFacts.NAMES.contains(name) || SgfSteps.NAMES.contains(name))
                .parse(supplied.game());
        supplied.requireGameAmong(mainLine.games());
        SgfFacts facts = new SgfFacts(mainLine.values());
        int version = facts.version();
        Rules rules = facts.rules(supplied);
        List<Note> notes = new ArrayList<>();
        facts.requireGomoku(rules, supplied, notes);
        List<Step> steps = SgfSteps.of(mainLine.values(), rules, notes);
        // Version 1 knew no other rule than freestyle, so it names none.
        String rule = version > 0 && facts.text("RU") == null ? Variant.FREESTYLE.id() : facts.text("RU");
        Game game = new Transcript(
                        rules, rule, version == 1 ? withoutLastPasses(steps) : steps, facts.text("RE"), version > 1)
                .replay(supplied, notes);
        boolean holdsMore =
                mainLine.skippedSomething() || facts.contradictory() || !writesBack(game, facts, steps, notes);
        return new Reading(facts.savedGame(game, supplied.levels()), notes, mainLine.games(), holdsMore, version == 0);
    }

    /** In version 1, passes at the end mean nothing. */
    private static List<Step> withoutLastPasses(List<Step> steps) {
        int end = steps.size();
        while (end > 0 && steps.get(end - 1) instanceof Step.Move move && move.cell() == null) {
            end--;
        }
        return steps.subList(0, end);
    }

    /** Whether a save of the game would say all that these properties do. */
    private static boolean writesBack(Game game, SgfFacts facts, List<Step> steps, List<Note> notes) throws BadFile {
        List<Step> moves =
                steps.stream().dropWhile(step -> !(step instanceof Step.Move)).toList();
        boolean setUpKept = moves.size() == steps.size() || facts.version() > 1;
        return setUpKept
                && moves.size() == game.moveNumber()
                && moves.stream().allMatch(Step.Move.class::isInstance)
                && notes.stream()
                        .map(Note::kind)
                        .noneMatch(kind -> kind == Note.Kind.OTHER_GAME || kind == Note.Kind.VALUE_UNKNOWN)
                && isAbsentOr(facts.text("RU"), game.variant().id())
                && isAbsentOr(facts.text("RE"), SgfWriter.result(game));
    }

    private static boolean isAbsentOr(@Nullable String stated, @Nullable String written) {
        return stated == null
                || stated.toUpperCase(Locale.ROOT)
                        .replace("RESIGN", "R")
                        .replace("DRAW", "0")
                        .equalsIgnoreCase(written);
    }
}
