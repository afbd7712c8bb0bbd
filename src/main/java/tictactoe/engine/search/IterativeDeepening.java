package tictactoe.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.rules.Rules;

/** The root of {@link AlphaBetaSearch}: it searches ever deeper, and keeps the best move so far. */
public final class IterativeDeepening {
    /** A move, its score on the scale of {@link Scores}, and the depth of its search in plies: 0 if it had none. */
    public record Estimate(int move, int score, int depth) {}

    private record Candidate(int move, int appeal) {}

    private static final int MAX_DEPTH = 60 * AlphaBetaSearch.PLY;
    /** Each round first looks only this far around the last round's score. */
    private static final int WINDOW = 35;

    private static final int REDUCTION_PERCENT = 75;
    private static final int MOST_CANDIDATES = 60;
    private static final int ROUNDS_FOR_A_SHORTER_WIN = 4;

    private final Position position;
    private final TranspositionTable table;
    private final Judgement judgement;
    private final AlphaBetaSearch search;
    private final MoveList moves;
    private final List<Candidate> candidates = new ArrayList<>();
    private Estimate best = new Estimate(Grid.NO_CELL, 0, 0);

    public IterativeDeepening(Position position, TranspositionTable table) {
        this(position, Judgement.of(position), table);
    }

    public IterativeDeepening(Position position, Judgement judgement, TranspositionTable table) {
        this.position = position;
        this.table = table;
        this.judgement = judgement;
        this.search = new AlphaBetaSearch(position, judgement, table);
        this.moves = new MoveList(position);
    }

    /** The position that it searches. */
    public Position position() {
        return position;
    }

    /**
     * The move to play in an unfinished position, which is left as it was. A move without an alternative takes no time.
     *
     * @param dice choose among equal moves
     */
    public Estimate choose(Budget budget, Dice dice) {
        Rules rules = position.rules();
        if (position.moveCount() == 0 && Math.min(rules.rows(), rules.columns()) > 2 * position.reach()) {
            return new Estimate(Grid.number(dice.pick(Tactics.centralCells(rules))), 0, 0);
        }
        List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
        if (!forced.isEmpty()) {
            return new Estimate(dice.pick(forced), 0, 0);
        }
        listCandidates(dice);
        return think(candidates.size() == 1 ? budget.part(0) : budget, ROUNDS_FOR_A_SHORTER_WIN);
    }

    /** Stops at the first win that it sees. Call it only where {@link Tactics#forcedMoves} has none. */
    public Estimate estimate(Budget budget) {
        listCandidates(new Dice(0));
        return think(budget, 0);
    }

    /** Forgets the current position's score, so that the next search works it out again, starting with this move. */
    public void reconsider(int move) {
        table.storeMoveOnly(position.key(), move);
    }

    /** The patience is the number of rounds that it goes on for once the result is decided. */
    private Estimate think(Budget budget, int patience) {
        best = new Estimate(candidates.get(0).move(), judgement.estimate(), 0);
        int start = position.moveCount();
        Budget.attempt(() -> {
            deepen(budget, patience);
            return Optional.of(best);
        });
        position.undoTo(start);
        return best;
    }

    private void listCandidates(Dice dice) {
        candidates.clear();
        moves.fillForRoot();
        judgement.refine(moves, Scores.INFINITE);
        for (int rank = 0;
                rank < moves.size() && (rank < MOST_CANDIDATES || moves.appeal(rank) == moves.appeal(0));
                rank++) {
            candidates.add(new Candidate(moves.cell(rank), moves.appeal(rank)));
        }

        dice.shuffle(candidates);
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.appeal()));
    }

    private void deepen(Budget budget, int patience) {
        int topAppeal = candidates.get(0).appeal();
        int deepest =
                Math.min(MAX_DEPTH, 4 * AlphaBetaSearch.PLY * (position.rules().cellCount() - position.moveCount()));
        int roundsDecided = 0;
        for (int depth = 0; depth <= deepest && roundsDecided <= patience; depth += AlphaBetaSearch.PLY) {
            int window = depth < 3 * AlphaBetaSearch.PLY || roundsDecided > 0 ? 2 * Scores.INFINITE : WINDOW;
            int alpha = Math.max(-Scores.INFINITE, best.score() - window);
            int beta = Math.min(Scores.INFINITE, best.score() + window);
            while (true) {
                int score = searchCandidates(alpha, beta, depth, topAppeal, budget);
                window = Math.min(2 * Scores.INFINITE, window * 3);
                if (score <= alpha) {
                    alpha = Math.max(-Scores.INFINITE, score - window);
                } else if (score >= beta) {
                    beta = Math.min(Scores.INFINITE, score + window);
                } else {
                    break;
                }
                if (patience == 0 && Scores.isWin(score)) {
                    return;
                }
            }
            roundsDecided = Scores.isWin(best.score()) || Scores.isLoss(best.score()) ? roundsDecided + 1 : 0;
        }
    }

    /** A move that beats the others so far goes to the front at once, so an unfinished round still counts. */
    private int searchCandidates(int floor, int beta, int depth, int topAppeal, Budget budget) {
        int top = -Scores.INFINITE;
        for (int rank = 0; rank < candidates.size() && top < beta; rank++) {
            Candidate candidate = candidates.get(rank);
            int alpha = Math.max(floor, top);
            int reduction = AlphaBetaSearch.reduction(rank, topAppeal - candidate.appeal()) * REDUCTION_PERCENT / 100;
            int score = rank == 0
                    ? search.scoreOf(candidate.move(), alpha, beta, depth, 0, budget)
                    : search.scoreOfLater(candidate.move(), alpha, beta, depth, reduction, 0, budget);
            top = Math.max(top, score);
            if (score > alpha) {
                candidates.add(0, candidates.remove(rank));
                best = new Estimate(candidate.move(), score, 1 + depth / AlphaBetaSearch.PLY);
            }
        }
        return top;
    }
}
