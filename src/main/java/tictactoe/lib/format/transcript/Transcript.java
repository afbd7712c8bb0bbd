package tictactoe.lib.format.transcript;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Move;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note.Kind;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * One game as a file of any format tells it.
 *
 * @param rule the file's name for its rule, if it has one
 * @param result the file's words for the result, if it has any
 * @param keepSetUp whether set-up stones stay so even if some order of moves reaches them, as in our own files. There a
 *     draw after a pass was a second pass
 */
public record Transcript(
        Rules rules,
        @Nullable String rule,
        List<Step> steps,
        @Nullable String result,
        boolean keepSetUp) {
    /** Far more than a game needs. */
    public static final int MAX_STEPS = 50_000;

    /** For a file that another program wrote. */
    public static final int MAX_BYTES = 12 << 20;

    private static final int GOMOKU_WIN_LENGTH = 5;

    /**
     * The replayed steps.
     *
     * @param game at the end, with a resignation if the result names one
     * @param setUpSteps how many steps made the starting position
     * @param positions the starting position, then the game after each later step
     */
    public record MainLine(Game game, int setUpSteps, List<Game> positions) {
        /** The game after a number of steps. Empty during the set-up, and beyond what was played. */
        public Optional<Game> after(int steps) {
            int index = steps - setUpSteps;
            return index >= 0 && index < positions.size() ? Optional.of(positions.get(index)) : Optional.empty();
        }

        /** A game that the board has decided stays so. */
        public MainLine endedBy(Move.End ending) {
            return game.isOver() ? this : new MainLine(ending.playOn(game), setUpSteps, positions);
        }
    }

    /** The rules for a size that a file states. */
    public static Rules rules(int rows, int columns, SourceSpan source, LoadOptions options)
            throws InvalidFileException {
        if (!Rules.isSide(rows) || !Rules.isSide(columns)) {
            throw source.refuse(Problem.BAD_SIZE);
        }
        return options.rulesFor(rows, columns);
    }

    /** Plays the game, and adds a note for all that was assumed or left out. */
    public MainLine replay(LoadOptions options, List<Note> notes) throws InvalidFileException {
        Optional<Rule> twist = options.twistNamed(rule);
        Variant named = namedVariant(options).orElse(null);
        if (named != null && !named.fits(rules)) {
            throw SourceSpan.unplaced(rules.winLength()).refuse(Problem.RULE_UNFIT);
        }
        MainLine line = twist.isPresent()
                ? playTwist(twist.get())
                : named != null ? play(named, notes) : byOtherRule(options.variant(), notes);
        Game played = withDraw(line.game());
        Game game = result == null ? played : ForeignNames.withResult(played, result, notes);
        return new MainLine(game, line.setUpSteps(), line.positions());
    }

    /** Our own files say when a game is drawn, so one that stops where X must pass may be a position to go on from. */
    private Game withDraw(Game game) {
        if (!keepSetUp) {
            return game.lastMove().isPresent() ? game.drawnIfXMustPass() : game;
        }
        if (!"0".equals(result)) {
            return game;
        }
        return game.canDrawByPassing() ? game.drawByPassing() : game.drawnIfXMustPass();
    }

    /** A twist has no set-up stones and no passes. */
    private MainLine playTwist(Rule twist) throws InvalidFileException {
        if (!twist.fits(rules)) {
            throw SourceSpan.unplaced(twist.id()).refuse(Problem.TWIST_UNFIT);
        }
        for (Step step : steps) {
            if (!(step instanceof Step.Play move) || move.cell() == null) {
                throw step.source().refuse(Problem.UNEXPECTED);
            }
        }
        List<Game> positions = playSteps(Game.start(rules, twist), steps);
        return new MainLine(positions.get(positions.size() - 1), 0, positions);
    }

    public boolean namesGomokuRule(LoadOptions options) {
        return namedVariant(options)
                .filter(Set.of(Variant.STANDARD, Variant.RENJU)::contains)
                .isPresent();
    }

    private Optional<Variant> namedVariant(LoadOptions options) {
        if (rule == null) {
            return Optional.empty();
        }
        Optional<Variant> named = ForeignNames.variant(rule);
        return named.isEmpty() && ForeignNames.isSwap2(rule)
                ? Optional.of(requireNonNullElse(options.variant(), Variant.STANDARD))
                : named;
    }

    private MainLine byOtherRule(@Nullable Variant asked, List<Note> notes) throws InvalidFileException {
        boolean fits = asked != null && asked.fits(rules);
        boolean caro = rule != null && ForeignNames.isCaro(rule);
        MainLine line;
        try {
            line = asked != null && fits ? play(asked, notes) : byLikelyRule(notes);
        } catch (InvalidFileException e) {
            throw caro && e.problem() == Illegal.GAME_OVER ? e.span().refuse(Problem.CARO) : e;
        }
        Variant used = line.game().variant();
        if (asked != null && !fits) {
            notes.add(Note.of(Kind.RULE_UNFIT));
        }
        if (rule != null) {
            notes.add(Note.of(
                    caro ? Kind.RULE_CARO : Kind.RULE_UNKNOWN,
                    SourceSpan.unplaced(rule).shown(),
                    used));
        } else if (asked == null && used == Variant.FREESTYLE && rules.winLength() == GOMOKU_WIN_LENGTH) {
            notes.add(Note.of(Kind.RULE_MISSING));
        }
        return line;
    }

    /** Freestyle, unless the game goes on after a run that is too long. */
    private MainLine byLikelyRule(List<Note> notes) throws InvalidFileException {
        try {
            return play(Variant.FREESTYLE, notes);
        } catch (InvalidFileException asFreestyle) {
            if (asFreestyle.problem() != Illegal.GAME_OVER) {
                throw asFreestyle;
            }
            MainLine line = play(Variant.STANDARD, notes);
            notes.add(Note.of(Kind.RULE_INFERRED));
            return line;
        }
    }

    private MainLine play(Variant variant, List<Note> notes) throws InvalidFileException {
        StartPosition setUp = new StartPosition(rules, variant, steps);
        List<Step> later = setUp.laterSteps();
        List<Game> positions = playSteps(setUp.start(keepSetUp), later);
        Game game = positions.get(positions.size() - 1);
        if (positions.size() <= later.size()) {
            notes.add(Note.of(Kind.MOVES_AFTER_FOUL, game.moveNumber()));
        }
        int passes = game.moveNumber() - game.moves().size();
        if (passes > 0) {
            notes.add(Note.of(Kind.PASSES, passes));
        }
        if (setUp.sideIsGuessed()) {
            notes.add(Note.of(Kind.SIDE_GUESSED, game.board().toMove()));
        }
        return new MainLine(game, steps.size() - later.size(), positions);
    }

    /** The start, then the game after each step. It stops at moves after a forbidden one, which has lost the game. */
    private static List<Game> playSteps(Game start, List<Step> steps) throws InvalidFileException {
        List<Game> games = new ArrayList<>(List.of(start));
        Game game = start;
        for (Step step : steps) {
            if (step instanceof Step.Play move && move.cell() != null) {
                if (game.board().foul().isPresent()) {
                    break;
                }
                game = place(game, move, move.cell());
            } else if (!game.isOver() && passes(step, game.board().toMove())) {
                game = game.pass();
            }
            games.add(game);
        }
        return games;
    }

    private static boolean passes(Step step, Mark toMove) {
        return (step instanceof Step.Turn turn && turn.mark() != toMove)
                || (step instanceof Step.Play move && move.mark() != toMove.opponent());
    }

    private static Game place(Game game, Step.Play move, Cell cell) throws InvalidFileException {
        Illegal reason = game.whyIllegal(cell).orElse(null);
        if (reason != null && reason != Illegal.FORBIDDEN) {
            throw new InvalidFileException(reason, move.source());
        }
        if (move.mark() != game.board().toMove().opponent()) {
            return game.play(cell);
        }
        // An empty move that is followed by a real one of the same side was no pass.
        if (game.lastMove().isEmpty() && game.previous().isPresent()) {
            return game.previous().get().play(cell);
        }
        throw move.source().refuse(Problem.OUT_OF_TURN);
    }
}
