package tictactoe.lib.coach.puzzle;

import static tictactoe.lib.engine.mate.MateBoard.NO_CELL;

import java.util.List;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.mate.MateBoard;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/**
 * Makes a puzzle by playing games until one side has a win of just the wanted length. A move that allows a shorter win
 * is taken back, so nobody in the game has overlooked one. All limits count nodes, so a seed repeats on every machine.
 */
public final class PuzzleGenerator {
    /** If no win of the wanted length has come up after this many nodes, the board is taken to have none. */
    private static final long NODES_WITHOUT_CANDIDATE = 3_000_000;

    private static final int MAX_GAMES = 4000;
    private static final long MAX_NODES = 30_000_000;

    /** Balanced players get this many games, and as many again for each candidate. Then other styles take over. */
    private static final int BALANCED_GAMES = 100;

    private static final List<PlayStyle> BALANCED = List.of(PlayStyle.BALANCED, PlayStyle.BALANCED);
    private static final List<PlayStyle> ALL_STYLES = List.of(PlayStyle.values());

    private static final int TRIES_PER_MOVE = 6;
    private static final int BACKTRACKS_PER_GAME = 4;
    private static final int CELLS_PER_NODE = 4;

    private final Rules rules;
    private final int wanted;
    private final SplitMix64 rng;
    private final MateBoard board;
    private final PuzzleValidator validator;
    private final Budget budget = Budget.ofNodes(MAX_NODES);
    private Game longestGame;
    private int longest;

    /** How often balanced players reached a win of the wanted length, whether or not it made a puzzle. */
    private int candidates;

    private PuzzleGenerator(Board empty, int wanted, SplitMix64 rng) {
        this.rules = empty.rules();
        this.wanted = wanted;
        this.rng = rng;
        board = new MateBoard(empty);
        longestGame = board.game();
        validator = new PuzzleValidator(board, budget);
    }

    /**
     * A seed's puzzle of this number and length or, if none turns up, the longest that did. Empty if there was none at
     * all. An interrupt ends the search early.
     */
    public static Optional<Puzzle> generate(Rules rules, Rule rule, int moves, long seed, int number) {
        Board empty = Board.init(rules, rule);
        SplitMix64 rng = SplitMix64.forPosition(SplitMix64.mix(seed) + moves, number, empty);
        return rule.isTwist()
                ? new TwistPuzzles().generate(empty, moves, rng)
                : new PuzzleGenerator(empty, moves, rng).generate();
    }

    private Optional<Puzzle> generate() {
        Budget.attempt(() -> {
            for (int games = 0; games < MAX_GAMES && longest < wanted && isWorthGoingOn(); games++) {
                boolean balanced = candidates > games / BALANCED_GAMES
                        || (games < BALANCED_GAMES && budget.nodes() < NODES_WITHOUT_CANDIDATE / 3);
                playGame(balanced ? BALANCED : List.of(rng.pick(ALL_STYLES), rng.pick(ALL_STYLES)));
            }
            return Optional.empty();
        });
        return longest == 0 ? Optional.empty() : Optional.of(new Puzzle(longestGame, longest));
    }

    private boolean isWorthGoingOn() {
        return candidates > 0 || budget.nodes() < NODES_WITHOUT_CANDIDATE;
    }

    private void playGame(List<PlayStyle> styles) {
        board.undoTo(0);
        if (Math.min(rules.rows(), rules.columns()) > 2 * rules.winLength()) {
            Cell centre = rules.centre();
            board.play(board.windows()
                    .number(new Cell(centre.row() + rng.below(3) - 1, centre.column() + rng.below(3) - 1)));
        }
        int backtracks = 0;
        while (longest < wanted && backtracks < BACKTRACKS_PER_GAME && board.anyMove() != NO_CELL) {
            if (!move(styles.get(board.moveCount() % 2))) {
                backtracks++;
                board.undoTo(Math.max(0, board.moveCount() - 2 * backtracks));
            }
        }
    }

    /** False if every move that the player tried loses too soon. */
    private boolean move(PlayStyle style) {
        budget.spend(board.cellCount() / CELLS_PER_NODE);
        for (int cell : style.bestMoves(board, rules.winLength(), TRIES_PER_MOVE, rng)) {
            if (board.isLegal(cell)) {
                board.play(cell);
                int length = validator.lengthOfWin(wanted);
                candidates += length == wanted && style == PlayStyle.BALANCED ? 1 : 0;
                if (length > longest && length <= wanted && validator.isValid(length)) {
                    longest = length;
                    longestGame = board.game();
                }
                if (length > wanted || longest == wanted) {
                    return true;
                }
                board.undo();
            }
        }
        return false;
    }
}
