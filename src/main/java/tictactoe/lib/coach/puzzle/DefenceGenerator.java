package tictactoe.lib.coach.puzzle;

import java.util.List;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Looks for a {@link Defence} in games between weak levels. All limits count nodes, so a seed repeats everywhere. */
public final class DefenceGenerator {
    private static final long MAX_NODES = 3_000_000;
    private static final long NODES_PER_POSITION = 100_000;
    private static final int MAX_POSITIONS = 5_000;

    /** Each game skips up to this many of its first positions, or one opening would be most of the puzzles. */
    private static final int MAX_SKIPPED = 4;

    /** Random moves bring variety, but on a large board they would look scattered. */
    private static final List<Level> ON_A_SMALL_BOARD = List.of(Level.RANDOM, Level.EASY, Level.FOUR);

    private static final List<Level> ON_A_LARGE_BOARD = List.of(Level.EASY, Level.FOUR, Level.MEDIUM, Level.MEDIUM);

    private final Board empty;
    private final List<Level> levels;
    private final PuzzleSolver solver;
    private final Budget budget = Budget.ofNodes(MAX_NODES);

    private DefenceGenerator(Board empty) {
        this.empty = empty;
        levels = empty.rules().cellCount() <= PuzzleValidator.SMALL_BOARD ? ON_A_SMALL_BOARD : ON_A_LARGE_BOARD;
        solver = PuzzleSolver.of(empty);
    }

    /**
     * A seed's defence of this number, if one turns up. It is an obvious one only if no other does. An interrupt ends
     * the search early.
     */
    public static Optional<Defence> generate(Board empty, long seed, int number) {
        return new DefenceGenerator(empty).generate(SplitMix64.forPosition(seed, number, empty));
    }

    private Optional<Defence> generate(SplitMix64 rng) {
        Optional<Defence> obvious = Optional.empty();
        for (int positions = 0; positions < MAX_POSITIONS && !budget.isSpent(); ) {
            int skipped = rng.below(MAX_SKIPPED + 1);
            int gameSeed = rng.below(Integer.MAX_VALUE);
            for (Game game = Game.from(empty); !game.isOver() && !budget.isSpent(); positions++) {
                Optional<Defence> found = game.moveNumber() > skipped ? defenceIn(game) : Optional.empty();
                if (found.isPresent() && !isObvious(found.get())) {
                    return found;
                }
                obvious = obvious.or(() -> found);
                game = game.after(rng.pick(levels).move(game.board(), gameSeed, 1));
            }
        }
        return obvious;
    }

    private Optional<Defence> defenceIn(Game game) {
        return Budget.attempt(() -> solver.onlyDefence(game.board(), budget.part(NODES_PER_POSITION)))
                .filter(move -> game.board().legalCells().size() > 1)
                .map(move -> new Defence(game, move));
    }

    /** Whether every other move ends the game, or lets the other side end it on the right move's cell. */
    private static boolean isObvious(Defence defence) {
        Cell right = defence.move();
        return defence.game().board().legalCells().stream()
                .filter(cell -> !cell.equals(right))
                .map(defence.game()::play)
                .allMatch(missed -> missed.isOver()
                        || (missed.whyIllegal(right).isEmpty()
                                && missed.play(right).isOver()));
    }
}
