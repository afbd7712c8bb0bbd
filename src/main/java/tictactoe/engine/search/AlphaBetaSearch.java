package tictactoe.engine.search;

import tictactoe.engine.core.Budget;
import tictactoe.engine.position.FourSearch;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.ThreatMap;
import tictactoe.engine.position.Win;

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

    private static final int APPEAL_MARGIN = 510;
    private static final int MOST_MOVES = 20;
    /** A move gets a closer look if it lacks at most this much appeal, and more for each ply of depth. */
    private static final int CLOSER_LOOK = 210;

    private static final int CLOSER_LOOK_PER_PLY = 72;
    /** A move loses a ply of depth for so much appeal that it lacks, and a little for each doubling of its rank. */
    private static final int APPEAL_PER_PLY = 112;

    private static final int RANK_COST = 9;
    /** On the line that both sides are expected to play, it loses only so much of that. */
    private static final int MAIN_LINE_PERCENT = 82;
    /** A move is skipped if its reduction would take the depth this far below zero. */
    private static final int SKIP_DEPTH = 37;
    /** For each ply of depth, how far above or below the window an estimate must be to be trusted. */
    private static final int FUTILITY_MARGIN = 50;

    private static final int RAZOR_MARGIN = 360;

    private final Position position;
    private final ThreatMap threats;
    private final FourSearch fours;
    private final Judgement judgement;
    private final TranspositionTable table;
    private final History history;
    private final MoveList[] lists;

    AlphaBetaSearch(Position position, Judgement judgement, TranspositionTable table) {
        this.position = position;
        this.threats = position.threats();
        this.fours = new FourSearch(position);
        this.judgement = judgement;
        this.table = table;
        this.history = new History(position);
        this.lists = MoveList.forPlies(position, MAX_PLIES, history::appeal);
    }

    /** The score of a move for the side that makes it. The move must not complete a line. */
    int scoreOf(int move, int alpha, int beta, int depth, int ply, Budget budget) {
        budget.spend(judgement.nodes());
        position.play(move);
        int score = -search(-beta, -alpha, depth, ply + 1, budget);
        position.undo();
        return score;
    }

    /** As {@link #scoreOf}, for a move that is expected to be no better than alpha: it is first tried cheaply. */
    int scoreOfLater(int move, int alpha, int beta, int depth, int reduction, int ply, Budget budget) {
        budget.spend(judgement.nodes());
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

    /** How much less deeply to look at a move, by its rank and by how much appeal it lacks. */
    static int reduction(int rank, int lackingAppeal) {
        return lackingAppeal * PLY / APPEAL_PER_PLY + RANK_COST * (Integer.SIZE - Integer.numberOfLeadingZeros(rank));
    }

    private int search(int alpha, int beta, int depth, int ply, Budget budget) {
        int mover = position.toMove();
        if (threats.has(mover, Threat.FIVE)) {
            return Scores.winAt(ply + 1);
        }
        if (Tactics.cannotBlock(position)) {
            return position.hasNoMove() ? 0 : -Scores.winAt(ply + 2);
        }
        if (position.hasNoMove() || ply >= MAX_PLIES) {
            return 0;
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
            int estimate = history.corrected(judgement.estimate());
            return estimate >= beta ? estimate : atLeaf(estimate, ply, budget);
        }
        long entry = table.find(position.key());
        boolean narrow = beta - alpha == 1;
        if (entry != TranspositionTable.MISS) {
            int known = Scores.seenLater(TranspositionTable.score(entry), -ply);
            boolean deepEnough = TranspositionTable.depth(entry) >= depth
                    || (Scores.isWin(known) && known >= beta)
                    || (Scores.isLoss(known) && known <= alpha);
            if (narrow && deepEnough && TranspositionTable.decides(entry, known, alpha, beta)) {
                return known;
            }
        }
        int firstSight = judgement.estimate();
        int estimate = history.corrected(firstSight);
        if (narrow && !threats.has(mover ^ 1, Threat.DOUBLE_FOUR)) {
            if (!Scores.isLoss(beta) && estimate - FUTILITY_MARGIN * (depth + PLY / 2) / PLY >= beta) {
                return estimate;
            }
            if (!Scores.isWin(alpha) && estimate + RAZOR_MARGIN * (depth + PLY / 2) / PLY <= alpha) {
                return atLeaf(estimate, ply, budget);
            }
        }
        if (entry == TranspositionTable.MISS) {
            int score = atLeaf(estimate, ply, budget);
            if (Scores.isWin(score)) {
                return score;
            }
        }
        int score = searchMoves(alpha, beta, depth, ply, TranspositionTable.move(entry), budget);
        history.learnScore(firstSight, score, TranspositionTable.boundOf(score, alpha, beta), depth);
        return score;
    }

    private int atLeaf(int estimate, int ply, Budget budget) {
        int win = fours.find(budget);
        return win == Win.NONE ? estimate : Scores.winAt(ply + Win.plies(win));
    }

    private int searchMoves(int floor, int beta, int depth, int ply, int remembered, Budget budget) {
        int mover = position.toMove();
        boolean defending = threats.has(mover ^ 1, Threat.DOUBLE_FOUR);
        int best = -Scores.winAt(ply + 4);
        int bestMove = remembered;
        boolean tried = remembered != Grid.NO_CELL && position.canPlay(remembered);
        if (tried) {
            best = scoreOf(remembered, floor, beta, depth - cost(remembered, defending), ply, budget);
        }
        MoveList moves = lists[ply];
        int percent = beta - floor > 1 ? MAIN_LINE_PERCENT : 100;
        if (best < beta) {
            moves.fillWithReplies(APPEAL_MARGIN);
            judgement.refine(moves, CLOSER_LOOK + depth * CLOSER_LOOK_PER_PLY / PLY);
        }
        for (int rank = 0; best < beta && rank < moves.size() && rank < MOST_MOVES; rank++) {
            int move = moves.cell(rank);
            if (move == remembered) {
                continue;
            }
            int alpha = Math.max(floor, best);
            int rest = depth - cost(move, defending);
            int reduction = reduction(rank, moves.appeal(0) - moves.appeal(rank)) * percent / 100;
            if (rest - reduction < -SKIP_DEPTH && !Scores.isLoss(best)) {
                break;
            }
            int score = tried
                    ? scoreOfLater(move, alpha, beta, rest, reduction, ply, budget)
                    : scoreOf(move, alpha, beta, rest, ply, budget);
            tried = true;
            if (score > best) {
                best = score;
                bestMove = score > floor ? move : bestMove;
            }
            if (score >= beta) {
                history.learnRefutation(moves, rank, depth);
            }
        }
        int bound = TranspositionTable.boundOf(best, floor, beta);
        table.store(position.key(), Scores.seenLater(best, ply), depth, bestMove, bound);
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
