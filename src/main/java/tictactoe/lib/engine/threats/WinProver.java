package tictactoe.lib.engine.threats;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Win;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Turns what the searches of this package find into proofs and lines of play. */
public final class WinProver {
    private static final int MAX_THREATS = 20;
    /** One suggestion of the guide may take this fraction of a budget. */
    private static final int SUGGESTIONS = 8;

    private final IterativeDeepening guide;
    private final Position position;
    private final WinTable wins;
    private final long treeBytes;
    private final Map<Mark, BestFirstSearch> trees = new EnumMap<>(Mark.class);
    private @Nullable Board treesBoard;

    /** Each side's best-first search may fill {@code treeBytes}. */
    public WinProver(IterativeDeepening guide, ProofStore proofs, long treeBytes) {
        this.guide = guide;
        this.treeBytes = treeBytes;
        position = guide.position();
        wins = new WinTable(position, proofs);
    }

    /** A win by threes and fours alone, which is quick to find. */
    public Optional<Proof> byThreats(Board board, Mark attacker, Budget budget) {
        VctSearch search = new VctSearch(position, wins, budget);
        return prove(board, attacker, () -> search.prove(attacker == board.toMove(), MAX_THREATS, 0));
    }

    /** A win by fours alone for the side to move, however long. */
    public Optional<Proof> byFours(Board board, Budget budget) {
        return prove(board, board.toMove(), new LongVcfSearch(position, wins, budget)::attack);
    }

    /** A long win in which every move threatens one by fours. Asked again about the same board, it goes on. */
    public Optional<Proof> byBestFirst(Board board, Mark attacker, Budget budget) {
        if (!board.equals(treesBoard)) {
            trees.clear();
            treesBoard = board;
        }
        BestFirstSearch search = trees.computeIfAbsent(
                attacker, side -> new BestFirstSearch(position, guide.evaluator(), wins, side.ordinal(), treeBytes));
        return prove(board, attacker, () -> search.prove(budget));
    }

    /** A win that may be long, or need quiet moves. */
    public Optional<Proof> byGuide(Board board, Mark attacker, Budget budget) {
        GuidedSearch search = new GuidedSearch(position, wins, budget, guide);
        int limit = (int) Math.min(Integer.MAX_VALUE, budget.size() / SUGGESTIONS);
        return prove(
                board,
                attacker,
                () -> attacker == board.toMove() ? search.attack(limit, 0, 0) : search.defend(limit, 0, 0));
    }

    /** Whether the side to move is proved to lose by threats after each of its cells. */
    public boolean losesUnlessItPasses(Board board, Budget budget) {
        VctSearch search = new VctSearch(position, wins, budget);
        return find(board, () -> search.prove(false, MAX_THREATS, 0)).isPresent();
    }

    private Optional<Proof> prove(Board board, Mark attacker, IntSupplier search) {
        if (board.passWouldDraw() && attacker != board.toMove()) {
            return Optional.empty();
        }
        return find(board, search)
                .map(win -> new Proof(Outcome.winFor(attacker), Grid.cell(Win.move(win)), Win.plies(win), false));
    }

    private Optional<Integer> find(Board board, IntSupplier search) {
        position.setUp(board);
        return Budget.attempt(() -> Optional.of(search.getAsInt())).filter(win -> win != Win.NONE);
    }

    /** The side that seems to stand better. The guide's table keeps this work, so {@link #byGuide} goes on from it. */
    public Mark favourite(Board board, Budget budget) {
        position.setUp(board);
        while (!Tactics.forcedMoves(position, Threat.DOUBLE_FOUR).isEmpty()) {
            int forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR).get(0);
            if (position.threats().has(position.toMove(), Threat.FIVE)) {
                return Mark.values()[position.toMove()];
            }
            position.playOrPass(forced);
        }
        Mark mover = Mark.values()[position.toMove()];
        return position.isFull() ? board.toMove() : guide.estimate(budget).score() >= 0 ? mover : mover.opponent();
    }

    /** How a proved win goes on against the toughest defence. Empty if the budget does not find a win by threats. */
    public Optional<List<Cell>> line(Board board, Proof win, Budget budget) {
        Mark winner = win.outcome().winner().orElseThrow();
        return win.line(board, (now, plies) -> byThreats(now, winner, budget).map(Proof::move));
    }
}
