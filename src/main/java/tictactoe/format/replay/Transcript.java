package tictactoe.format.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Note.Kind;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * One game as a file of any format tells it.
 *
 * @param rule the file's name for its rule, if it has one
 * @param result the file's words for the result, if it has any
 * @param keepSetUp whether set-up stones stay so even if some order of moves reaches them
 */
public record Transcript(
        Rules rules,
        @Nullable String rule,
        List<Step> steps,
        @Nullable String result,
        boolean keepSetUp) {
    /** Far more than a game needs. */
    public static final int MAX_STEPS = 50_000;

    private static final int GOMOKU_WIN_LENGTH = 5;

    /** Plays the game, and adds a note for all that was assumed or left out. */
    public Game replay(Supplied supplied, List<Note> notes) throws BadFile {
        Variant named = rule == null ? null : Words.variant(rule).orElse(null);
        Game game = named != null ? byNamedRule(named, notes) : byOtherRule(supplied.variant(), notes);
        return result == null ? game : Words.withResult(game, result, notes);
    }

    private Game byNamedRule(Variant named, List<Note> notes) throws BadFile {
        if (!named.fits(rules)) {
            throw Quote.unplaced(rules.winLength()).refuse(Problem.RULE_UNFIT);
        }
        return play(named, notes);
    }

    private Game byOtherRule(@Nullable Variant supplied, List<Note> notes) throws BadFile {
        boolean fits = supplied != null && supplied.fits(rules);
        Game game = supplied != null && fits ? play(supplied, notes) : byLikelyRule(notes);
        if (supplied != null && !fits) {
            notes.add(Note.of(Kind.RULE_UNFIT));
        }
        if (rule != null) {
            notes.add(Note.of(Kind.RULE_UNKNOWN, Quote.unplaced(rule).shown(), game.variant()));
        } else if (supplied == null && game.variant() == Variant.FREESTYLE && rules.winLength() == GOMOKU_WIN_LENGTH) {
            notes.add(Note.of(Kind.RULE_MISSING));
        }
        return game;
    }

    /** Freestyle, unless the game goes on after a run that is too long. */
    private Game byLikelyRule(List<Note> notes) throws BadFile {
        try {
            return play(Variant.FREESTYLE, notes);
        } catch (BadFile asFreestyle) {
            if (asFreestyle.problem() != Problem.AFTER_END) {
                throw asFreestyle;
            }
            Game game = play(Variant.STANDARD, notes);
            notes.add(Note.of(Kind.RULE_INFERRED));
            return game;
        }
    }

    private Game play(Variant variant, List<Note> notes) throws BadFile {
        SetUp setUp = new SetUp(rules, variant, steps);
        Game game = Replay.play(setUp.start(keepSetUp), setUp.laterSteps(), notes);
        if (setUp.sideIsGuessed()) {
            notes.add(Note.of(Kind.SIDE_GUESSED, game.board().toMove()));
        }
        return game;
    }
}
