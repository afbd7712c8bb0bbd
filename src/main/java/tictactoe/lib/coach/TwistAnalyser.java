package tictactoe.lib.coach;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.Value;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.twists.MonteCarloSearch;
import tictactoe.lib.engine.twists.MonteCarloSearch.Estimate;
import tictactoe.lib.engine.twists.TwistProof;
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
        return prover.prove(board, forResults(board, limit.nodes(board)))
                .map(proof -> new Proof(proof.outcome(), proof.move()));
    }

    /** In Connect Four only the length of a win has a limit, and never who wins. */
    private Budget forResults(Board board, long nodes) {
        return TwistProver.isConnectFour(board) ? budget : budget.part(nodes);
    }

    @Override
    Advice advise(Board board, Proof known, NodeLimit limit) {
        Budget part = Budget.ofNodes(limit.nodes(board));
        Optional<TwistProof> best = prover.solve(board, part);
        Cell move = best.map(TwistProof::move).orElse(known.move());
        List<Cell> line = best.filter(proof -> proof.outcome() == Outcome.winFor(board.toMove()))
                .map(proof -> prover.line(board, proof, part))
                .orElse(List.of());
        Optional<Outcome> loss = Optional.of(Outcome.winFor(board.toMove().opponent()));
        Budget others = TwistProver.isConnectFour(board) ? budget : part;
        boolean onlyMove = board.legalCells().size() > 1
                && !loss.equals(Optional.of(known.outcome()))
                && board.legalCells().stream()
                        .allMatch(other -> other.equals(move)
                                || resultOf(board.play(other), others).equals(loss));
        return advice(board, new Proof(known.outcome(), move, onlyMove), line, limit);
    }

    private Optional<Outcome> resultOf(Board board, Budget part) {
        return Optional.of(board.outcome())
                .filter(Outcome::isOver)
                .or(() -> prover.prove(board, part).map(TwistProof::outcome));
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

    /** The count is of the side that makes the last move: the winner, or in misère the loser. */
    @Override
    Value valueOf(Board board, Cell move, Outcome proved, NodeLimit limit) {
        if (proved == Outcome.DRAW) {
            return new Value.Draw();
        }
        Board after = board.play(move);
        TwistProof rest = after.outcome().isOver()
                ? new TwistProof(proved, move, 0, true)
                : prover.solve(after, budget.part(limit.nodes(board)))
                        .orElse(new TwistProof(proved, move, after.rule().movesLeft(after), false));
        int moves = rest.plies() / 2 + 1;
        return proved == Outcome.winFor(board.toMove())
                ? new Value.Win(moves, rest.shortest())
                : new Value.Loss(moves, rest.shortest());
    }
}
