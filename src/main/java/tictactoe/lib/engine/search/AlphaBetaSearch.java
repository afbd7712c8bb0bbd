package tictactoe.lib.engine.search;

import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;

/**
 * Alpha-beta in its principal-variation form. It skips and shortens lines that are only usually bad, so what it
 * returns is an estimate and never feeds a proof. Depth is counted in fractions of a ply, so that a move can cost less
 * when it is forced and more when it is unlikely.
 */
final class AlphaBetaSearch {
    static final int PLY = 16;
    private static final int MAX_PLIES = 100;

    /** A threat leaves few answers, so neither it nor the answer costs a whole ply. */
    private static final int THREE_COST = 7;

    private static final int FOUR_COST = 11;
    private static final int DEFENCE_COST = 8;

    private static final int POLICY_MARGIN = 510;
    private static final int MAX_MOVES = 20;
    /** The evaluator reorders the moves whose policy score is within this of the best, and more for each ply. */
    private static final int REORDER_MARGIN = 210;

    private static final int REORDER_MARGIN_PER_PLY = 72;
    /** Late move reductions: one ply for this gap to the best policy score, and a little for each doubling of rank. */
    private static final int POLICY_PER_PLY = 112;

    private static final int RANK_COST = 9;
    /** On the principal variation, only this percentage of the reduction applies. */
    private static final int PV_REDUCTION_PERCENT = 82;
    /** A move is skipped if its reduction would take the depth this far below zero. */
    private static final int SKIP_DEPTH = 37;
    /** For each ply of depth, how far above or below the window an estimate must be to be trusted. */
    private static final int FUTILITY_MARGIN = 50;

    private static final int RAZOR_MARGIN = 360;

    private final Position position;
    private final ThreatMap threats;
    private final VcfSearch fours;
    private final Evaluator evaluator;
    private final TranspositionTable table;
    private final History history;
    private final MoveList[] lists;

    AlphaBetaSearch(Position position, Evaluator evaluator, TranspositionTable table) {
        this.position = position;
        this.threats = position.threats();
        this.fours = new VcfSearch(position);
        this.evaluator = evaluator;
        this.table = table;
        this.history = new History(position);
        this.lists = MoveList.forPlies(position, MAX_PLIES, history::policy);
    }

    /** The score of a move for the side that makes it. The move must not complete a line. */
    int scoreOf(int move, int alpha, int beta, int depth, int ply, Budget budget) {
        budget.spend(evaluator.nodes());
        position.play(move);
        int score = -search(-beta, -alpha, depth, ply + 1, budget);
        position.undo();
        return score;
    }

    /** As {@link #scoreOf}, for a move that is expected to be no better than alpha: it is first tried cheaply. */
    int scoreWithNullWindow(int move, int alpha, int beta, int depth, int reduction, int ply, Budget budget) {
        budget.spend(evaluator.nodes());
        position.play(move);
        int score = -search(-alpha - 1, -alpha, depth - reduction, ply + 1, budget);
        if (score > alpha && reduction > 0 && !Scores.isWin(score)) {
            score = -search(-alpha - 1, -alpha, depth, ply + 1, budget);
        }
        if (score > alpha && score < beta) {
            score = -search(-beta, -alpha, depth, ply + 1, budget);
        }
        position.undo();
        return score;
    }

    /** How much less deeply to search a move, by its rank and by how far its policy score is below the best. */
    static int reduction(int rank, int policyGap) {
        return policyGap * PLY / POLICY_PER_PLY + RANK_COST * (Integer.SIZE - Integer.numberOfLeadingZeros(rank));
    }

    private int search(int alpha, int beta, int depth, int ply, Budget budget) {
        int mover = position.toMove();
        if (threats.has(mover, Threat.FIVE)) {
            return Scores.winAt(ply + 1);
        }
        if (Tactics.cannotBlock(position)) {
            return -Scores.winAt(ply + 2);
        }
        if (position.isFull() || ply >= MAX_PLIES) {
            return 0;
        }
        if (position.hasNoLegalCell()) {
            return afterPassing(alpha, beta, depth, ply, budget);
        }
        if (threats.has(mover ^ 1, Threat.FIVE)) {
            return scoreOf(threats.first(mover ^ 1, Threat.FIVE), alpha, beta, depth, ply, budget);
        }
        if (threats.has(mover, Threat.DOUBLE_FOUR)) {
            return Scores.winAt(ply + 3);
        }
        // With no double four, the soonest win is in five plies and the soonest loss in four.
        if (alpha >= Scores.winAt(ply + 5)) {
            return alpha;
        }
        if (beta <= -Scores.winAt(ply + 4)) {
            return beta;
        }
        if (depth <= 0) {
            int estimate = history.corrected(evaluator.estimate());
            return estimate >= beta ? estimate : quiescence(estimate, ply, budget);
        }
        long entry = table.find(position.key());
        boolean nullWindow = beta - alpha == 1;
        if (entry != TranspositionTable.MISS) {
            int known = Scores.adjustMateScore(TranspositionTable.score(entry), -ply);
            boolean deepEnough = TranspositionTable.depth(entry) >= depth
                    || (Scores.isWin(known) && known >= beta)
                    || (Scores.isLoss(known) && known <= alpha);
            if (nullWindow && deepEnough && TranspositionTable.decides(entry, known, alpha, beta)) {
                return known;
            }
        }
        int staticEval = evaluator.estimate();
        int estimate = history.corrected(staticEval);
        if (nullWindow && !threats.has(mover ^ 1, Threat.DOUBLE_FOUR)) {
            if (!Scores.isLoss(beta) && estimate - FUTILITY_MARGIN * (depth + PLY / 2) / PLY >= beta) {
                return estimate;
            }
            if (!Scores.isWin(alpha) && estimate + RAZOR_MARGIN * (depth + PLY / 2) / PLY <= alpha) {
                return quiescence(estimate, ply, budget);
            }
        }
        if (entry == TranspositionTable.MISS) {
            int score = quiescence(estimate, ply, budget);
            if (Scores.isWin(score)) {
                return score;
            }
        }
        int score = searchMoves(alpha, beta, depth, ply, TranspositionTable.move(entry), budget);
        history.recordScore(staticEval, score, TranspositionTable.boundOf(score, alpha, beta), depth);
        return score;
    }

    /** At best a draw, which the other side can have by passing too. */
    private int afterPassing(int alpha, int beta, int depth, int ply, Budget budget) {
        position.pass();
        int score = -search(-beta, -alpha, depth, ply + 1, budget);
        position.pass();
        return Math.min(0, score);
    }

    private int quiescence(int estimate, int ply, Budget budget) {
        int win = fours.find(budget);
        return win == Win.NONE ? estimate : Scores.winAt(ply + Win.plies(win));
    }

    private int searchMoves(int initialAlpha, int beta, int depth, int ply, int hashMove, Budget budget) {
        int mover = position.toMove();
        boolean defending = threats.has(mover ^ 1, Threat.DOUBLE_FOUR);
        int best = -Scores.winAt(ply + 4);
        int bestMove = hashMove;
        boolean tried = hashMove != Grid.NO_CELL && position.canPlay(hashMove);
        if (tried) {
            best = scoreOf(hashMove, initialAlpha, beta, depth - cost(hashMove, defending), ply, budget);
        }
        MoveList moves = lists[ply];
        int percent = beta - initialAlpha > 1 ? PV_REDUCTION_PERCENT : 100;
        if (best < beta) {
            moves.fillWithReplies(POLICY_MARGIN);
            evaluator.reorder(moves, REORDER_MARGIN + depth * REORDER_MARGIN_PER_PLY / PLY);
        }
        for (int rank = 0; best < beta && rank < moves.size() && rank < MAX_MOVES; rank++) {
            int move = moves.cell(rank);
            if (move == hashMove) {
                continue;
            }
            int alpha = Math.max(initialAlpha, best);
            int rest = depth - cost(move, defending);
            int reduction = reduction(rank, moves.policy(0) - moves.policy(rank)) * percent / 100;
            if (rest - reduction < -SKIP_DEPTH && !Scores.isLoss(best)) {
                break;
            }
            int score = tried
                    ? scoreWithNullWindow(move, alpha, beta, rest, reduction, ply, budget)
                    : scoreOf(move, alpha, beta, rest, ply, budget);
            tried = true;
            if (score > best) {
                best = score;
                bestMove = score > initialAlpha ? move : bestMove;
            }
            if (score >= beta) {
                history.recordCutoff(moves, rank, depth);
            }
        }
        int bound = TranspositionTable.boundOf(best, initialAlpha, beta);
        table.store(position.key(), Scores.adjustMateScore(best, ply), depth, bestMove, bound);
        return best;
    }

    private int cost(int move, boolean defending) {
        int threat = position.threat(position.toMove(), move);
        if (threat >= Threat.FOUR) {
            return FOUR_COST;
        }
        return defending ? DEFENCE_COST : threat == Threat.NONE ? PLY : THREE_COST;
    }
}
