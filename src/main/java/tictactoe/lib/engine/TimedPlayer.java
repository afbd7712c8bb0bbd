package tictactoe.lib.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** The engine on a clock, for tournaments. Unlike level hard, it keeps its table from move to move. */
public final class TimedPlayer {
    /**
     * A move and the search behind it. The depth is 0, and the score means nothing, if there was none. People see the
     * score, so it announces a win only where one is proved.
     */
    public record Choice(Cell cell, int depth, int score, long nodes) {}

    private static final int WARM_UP_MOVES = 30;
    private static final int WARM_UP_NODES = 4_000;
    /** An opening is planned in nodes. This is about what a slow machine searches, so that it finishes the plan. */
    private static final int SWAP2_NODES_PER_MILLI = 300;

    private final IterativeDeepening deepening;
    private final SplitMix64 rng = new SplitMix64(0);

    /** For positions with the rules and the variant of this board. */
    public TimedPlayer(Board board, long tableBytes) {
        Position position = Position.of(board);
        deepening = new IterativeDeepening(position, Evaluator.of(position), tableBytes);
    }

    /** Plays a few quick moves, so that the JVM has loaded and compiled the search before a clock runs. */
    public static void warmUp(Rules rules, Variant variant, BooleanSupplier stop) {
        Board board = Board.init(rules, variant);
        TimedPlayer player = new TimedPlayer(board, 1 << 16);
        while (board.markCount() < WARM_UP_MOVES && !board.outcome().isOver() && !stop.getAsBoolean()) {
            board = board.after(
                    player.search(board, Budget.ofNodes(WARM_UP_NODES)).cell());
        }
    }

    /** The best move in an unfinished position that is found within both limits, or until the thread is interrupted. */
    public Choice move(Board board, Duration time, long nodes) {
        return Tactics.requiredFirstStone(board)
                .map(cell -> new Choice(cell, 0, 0, 0))
                .orElseGet(() -> search(board, Budget.ofTime(time).part(nodes)));
    }

    /** As {@link Level#swap2}, within both limits. */
    public List<Cell> swap2(Board board, Duration time, long nodes, long seed, int round) {
        Budget budget = Budget.ofTime(time).part(Math.min(nodes, time.toMillis() * SWAP2_NODES_PER_MILLI));
        return new Swap2Search(deepening, budget, SplitMix64.forPosition(seed, round, board))
                .answer(board, best -> best);
    }

    private Choice search(Board board, Budget budget) {
        deepening.position().setUp(board);
        deepening.ageTable();
        IterativeDeepening.Estimate best = deepening.choose(budget, rng);
        boolean proved =
                Scores.isWin(best.score()) && new VcfSearch(deepening.position()).find(Budget.unlimited()) != Win.NONE;
        int score = proved ? best.score() : Scores.asEstimate(best.score());
        return new Choice(Grid.cell(best.move()), best.depth(), score, budget.nodes());
    }
}
