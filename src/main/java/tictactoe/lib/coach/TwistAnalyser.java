package tictactoe.lib.coach;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.twists.MonteCarloSearch;
import tictactoe.lib.engine.twists.MonteCarloSearch.Estimate;
import tictactoe.lib.engine.twists.TwistProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Proves with the twists' exact search, and guesses with their Monte Carlo search. */
final class TwistAnalyser extends Analyser {
    /** A playout takes about as long as this many nodes. */
    private static final int NODES_PER_PLAYOUT = 25;

    private final TwistProver prover;
    private final Budget budget = Budget.unlimited();
    private long guessedNodes;

    TwistAnalyser(Board board) {
        prover = TwistProver.of(board, TABLE_BYTES);
    }

    @Override
    Cell bestGuess(Board board) {
        return guess(board, NodeLimit.LARGE).move();
    }

    @Override
    long nodes() {
        return budget.nodes() + guessedNodes;
    }

    @Override
    boolean isSmall(Board board) {
        return TwistProver.isConnectFour(board) || TwistProver.isSmall(board);
    }

    @Override
    Optional<Proof> prove(Board board, NodeLimit limit) {
        return prover.prove(board, forResults(board, limit.nodes(board)));
    }

    /** In Connect Four only the length of a win has a limit, and never who wins. */
    private Budget forResults(Board board, long nodes) {
        return TwistProver.isConnectFour(board) ? budget : budget.part(nodes);
    }

    @Override
    Advice advise(Board board, Proof known, NodeLimit limit) {
        Budget part = Budget.ofNodes(limit.nodes(board));
        Proof best = prover.solve(board, part).orElse(known);
        List<Cell> line = best.shortest() && best.outcome() == Outcome.winFor(board.toMove())
                ? prover.line(board, best, part).orElse(List.of())
                : List.of();
        Optional<Outcome> loss = Optional.of(Outcome.winFor(board.toMove().opponent()));
        Budget others = TwistProver.isConnectFour(board) ? budget : part;
        boolean onlyMove = board.legalCells().size() > 1
                && !loss.equals(Optional.of(known.outcome()))
                && board.legalCells().stream()
                        .allMatch(other -> other.equals(best.move())
                                || resultOf(board.play(other), others).equals(loss));
        return advice(board, best.withMove(best.move(), onlyMove), line, limit);
    }

    private Optional<Outcome> resultOf(Board board, Budget part) {
        return Optional.of(board.outcome())
                .filter(Outcome::isOver)
                .or(() -> prover.prove(board, part).map(Proof::outcome));
    }

    @Override
    public Guess guess(Board board, NodeLimit limit) {
        MonteCarloSearch search = new MonteCarloSearch(board, new SplitMix64(0));
        Estimate best = rank(search, search.candidates(), limit.nodes(board)).get(0);
        return new Guess(best.move(), bounded(best.chance()));
    }

    @Override
    List<Cell> likelyMoves(Board board) {
        return rank(new MonteCarloSearch(board, new SplitMix64(0)), board.legalCells(), NodeLimit.MEDIUM.nodes(board))
                .stream()
                .map(Estimate::move)
                .toList();
    }

    private List<Estimate> rank(MonteCarloSearch search, List<Cell> moves, long nodes) {
        guessedNodes += nodes;
        return search.rank(moves, nodes / NODES_PER_PLAYOUT);
    }

    @Override
    Optional<Map<Cell, Outcome>> solveEveryMove(Board board, NodeLimit limit) {
        Budget part = forResults(board, 2 * limit.nodes(board));
        Map<Cell, Outcome> results = new LinkedHashMap<>();
        for (Cell move : board.legalCells()) {
            Optional<Outcome> result = resultOf(board.play(move), part);
            if (result.isEmpty()) {
                return Optional.empty();
            }
            results.put(move, result.get());
        }
        return Optional.of(results);
    }

    @Override
    Proof measure(Board board, Proof win, NodeLimit limit) {
        return prover.solve(board, budget.part(limit.nodes(board))).orElse(win);
    }
}
