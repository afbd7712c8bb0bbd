package tictactoe.coach.puzzle;

import static tictactoe.coach.puzzle.Workboard.NO_CELL;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * Makes a puzzle by playing games until one side has a win of just the wanted length. A move that allows a shorter win
 * is taken back, so nobody in the game has overlooked one. All limits count nodes, so a seed repeats on every machine.
 */
public final class Composer {
    /** The effort after which a length that has not been sighted is taken to be more than the board allows. */
    private static final long NODES_TO_SIGHT = 3_000_000;

    private static final int GAMES = 4000;
    private static final long NODES = 30_000_000;

    /** Where keen players get nowhere, as when lines are long, odder ones take their place. */
    private static final int KEEN_GAMES = 100;

    private static final List<Style> KEEN = List.of(Style.KEEN, Style.KEEN);
    private static final List<Style> ODD_STYLES = List.of(Style.values());

    private static final int TRIES_PER_MOVE = 6;
    private static final int SETBACKS_PER_GAME = 4;
    private static final int CELLS_PER_NODE = 4;

    private final Rules rules;
    private final Variant variant;
    private final int wanted;
    private final Dice dice;
    private final Workboard board;
    private final Examiner examiner;
    private final Budget budget = Budget.ofNodes(NODES);
    private List<Cell> longestGame = List.of();
    private int longest;

    /** How often keen players came to a win of the wanted length that was no good as a puzzle. */
    private int sightings;

    private Composer(Board empty, int wanted, Dice dice) {
        this.rules = empty.rules();
        this.variant = empty.variant();
        this.wanted = wanted;
        this.dice = dice;
        board = new Workboard(empty);
        examiner = new Examiner(board, budget);
    }

    /**
     * A seed's puzzle of this number and length or, if none turns up, the longest that did. Empty if there was none at
     * all. An interrupt ends the search early.
     */
    public static Optional<Puzzle> compose(Rules rules, Variant variant, int moves, long seed, int number) {
        Board empty = Board.init(rules, variant);
        return new Composer(empty, moves, Dice.forPosition(Dice.mix(seed) + moves, number, empty)).compose();
    }

    private Optional<Puzzle> compose() {
        Budget.attempt(() -> {
            for (int games = 0; games < GAMES && longest < wanted && isWorthGoingOn(); games++) {
                boolean keen =
                        sightings > games / KEEN_GAMES || (games < KEEN_GAMES && budget.nodes() < NODES_TO_SIGHT / 3);
                playGame(keen ? KEEN : List.of(dice.pick(ODD_STYLES), dice.pick(ODD_STYLES)));
            }
            return Optional.empty();
        });
        Game game = Game.start(rules, variant);
        for (Cell move : longestGame) {
            game = game.play(move);
        }
        return longest == 0 ? Optional.empty() : Optional.of(new Puzzle(game, longest));
    }

    private boolean isWorthGoingOn() {
        return sightings > 0 || budget.nodes() < NODES_TO_SIGHT;
    }

    private void playGame(List<Style> styles) {
        board.undoTo(0);
        if (Math.min(rules.rows(), rules.columns()) > 2 * rules.winLength()) {
            Cell centre = rules.centre();
            board.play(board.windows()
                    .number(new Cell(centre.row() + dice.below(3) - 1, centre.column() + dice.below(3) - 1)));
        }
        int setbacks = 0;
        while (longest < wanted && setbacks < SETBACKS_PER_GAME && board.anyMove() != NO_CELL) {
            if (!move(styles.get(board.moveCount() % 2))) {
                setbacks++;
                board.undoTo(Math.max(0, board.moveCount() - 2 * setbacks));
            }
        }
    }

    /** False if every move that the player thought of loses too soon. */
    private boolean move(Style style) {
        budget.spend(board.cellCount() / CELLS_PER_NODE);
        for (int cell : style.likes(board, rules.winLength(), TRIES_PER_MOVE, dice)) {
            if (board.isLegal(cell)) {
                board.play(cell);
                int length = examiner.lengthOfWin(wanted);
                sightings += length == wanted && style == Style.KEEN ? 1 : 0;
                if (length > longest && length <= wanted && examiner.isFit(length)) {
                    longest = length;
                    longestGame = board.moves();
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
