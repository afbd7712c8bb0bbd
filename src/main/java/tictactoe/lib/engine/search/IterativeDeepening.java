package tictactoe.lib.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.rules.Rules;

/** The root of {@link AlphaBetaSearch}: it searches ever deeper, and keeps the best move so far. */
public final class IterativeDeepening {
    /** A move, its score on the scale of {@link Scores}, and the depth of its search in plies: 0 if it had none. */
    public record Estimate(int move, int score, int depth) {}

    private record Candidate(int move, int policy) {}

    private static final int MAX_DEPTH = 60 * AlphaBetaSearch.PLY;
    /** Each iteration first searches only this far around the last one's score. */
    private static final int ASPIRATION_WINDOW = 35;

    private static final int REDUCTION_PERCENT = 75;
    private static final int MAX_CANDIDATES = 60;
    private static final int ITERATIONS_FOR_A_SHORTER_WIN = 4;

    private final Position position;
    private final TranspositionTable table;
    private final Evaluator evaluator;
    private final AlphaBetaSearch search;
    private final MoveList moves;
    private final List<Candidate> candidates = new ArrayList<>();
    private Estimate best = new Estimate(Grid.NO_CELL, 0, 0);

    public IterativeDeepening(Position position, Evaluator evaluator, long tableBytes) {
        this.position = position;
        this.table = new TranspositionTable(position.rules(), tableBytes);
        this.evaluator = evaluator;
        this.search = new AlphaBetaSearch(position, evaluator, table);
        this.moves = new MoveList(position);
    }

    /** The position that it searches. */
    public Position position() {
        return position;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    /** Lets the entries of earlier searches give way to new ones. */
    public void ageTable() {
        table.age();
    }

    /**
     * The move to play in an unfinished position, which is left as it was. A move without an alternative takes no time.
     *
     * @param rng chooses among equal moves
     */
    public Estimate choose(Budget budget, SplitMix64 rng) {
        Rules rules = position.rules();
        if (position.moveCount() == 0 && Math.min(rules.rows(), rules.columns()) > 2 * position.reach()) {
            return new Estimate(Grid.number(rng.pick(Tactics.centralCells(rules))), 0, 0);
        }
        List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
        if (!forced.isEmpty()) {
            return new Estimate(rng.pick(forced), 0, 0);
        }
        listCandidates(rng);
        return iterate(candidates.size() == 1 ? budget.part(0) : budget, ITERATIONS_FOR_A_SHORTER_WIN);
    }

    /** Stops at the first win that it sees. Call it only where {@link Tactics#forcedMoves} has none. */
    public Estimate estimate(Budget budget) {
        listCandidates(new SplitMix64(0));
        return iterate(budget, 0);
    }

    /** Forgets the current position's score, so that the next search works it out again, starting with this move. */
    public void reconsider(int move) {
        table.storeMoveOnly(position.key(), move);
    }

    /** Once it sees a win or a loss, it goes on for {@code extraIterations} more. */
    private Estimate iterate(Budget budget, int extraIterations) {
        best = new Estimate(candidates.get(0).move(), evaluator.estimate(), 0);
        int start = position.moveCount();
        Budget.attempt(() -> {
            deepen(budget, extraIterations);
            return Optional.of(best);
        });
        position.undoTo(start);
        return best;
    }

    private void listCandidates(SplitMix64 rng) {
        candidates.clear();
        moves.fillForRoot();
        evaluator.reorder(moves, Scores.INFINITE);
        for (int rank = 0;
                rank < moves.size() && (rank < MAX_CANDIDATES || moves.policy(rank) == moves.policy(0));
                rank++) {
            candidates.add(new Candidate(moves.cell(rank), moves.policy(rank)));
        }

        rng.shuffle(candidates);
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.policy()));
    }

    private void deepen(Budget budget, int extraIterations) {
        int topPolicy = candidates.get(0).policy();
        int deepest =
                Math.min(MAX_DEPTH, 4 * AlphaBetaSearch.PLY * (position.rules().cellCount() - position.moveCount()));
        int iterationsDecided = 0;
        for (int depth = 0; depth <= deepest && iterationsDecided <= extraIterations; depth += AlphaBetaSearch.PLY) {
            int window =
                    depth < 3 * AlphaBetaSearch.PLY || iterationsDecided > 0 ? 2 * Scores.INFINITE : ASPIRATION_WINDOW;
            int alpha = Math.max(-Scores.INFINITE, best.score() - window);
            int beta = Math.min(Scores.INFINITE, best.score() + window);
            while (true) {
                int score = searchCandidates(alpha, beta, depth, topPolicy, budget);
                window = Math.min(2 * Scores.INFINITE, window * 3);
                if (score <= alpha) {
                    alpha = Math.max(-Scores.INFINITE, score - window);
                } else if (score >= beta) {
                    beta = Math.min(Scores.INFINITE, score + window);
                } else {
                    break;
                }
                if (extraIterations == 0 && Scores.isWin(score)) {
                    return;
                }
            }
            iterationsDecided = Scores.isWin(best.score()) || Scores.isLoss(best.score()) ? iterationsDecided + 1 : 0;
        }
    }

    /** A move that beats the others so far goes to the front at once, so an unfinished iteration still counts. */
    private int searchCandidates(int initialAlpha, int beta, int depth, int topPolicy, Budget budget) {
        int top = -Scores.INFINITE;
        for (int rank = 0; rank < candidates.size() && top < beta; rank++) {
            Candidate candidate = candidates.get(rank);
            int alpha = Math.max(initialAlpha, top);
            int reduction = AlphaBetaSearch.reduction(rank, topPolicy - candidate.policy()) * REDUCTION_PERCENT / 100;
            int score = rank == 0
                    ? search.scoreOf(candidate.move(), alpha, beta, depth, 0, budget)
                    : search.scoreWithNullWindow(candidate.move(), alpha, beta, depth, reduction, 0, budget);
            top = Math.max(top, score);
            if (score > alpha) {
                candidates.add(0, candidates.remove(rank));
                best = new Estimate(candidate.move(), score, 1 + depth / AlphaBetaSearch.PLY);
            }
        }
        return top;
    }
}
