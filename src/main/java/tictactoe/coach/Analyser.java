package tictactoe.coach;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tictactoe.engine.Engine;
import tictactoe.engine.NodeLimit;
import tictactoe.engine.Value;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.SplitMix64;
import tictactoe.engine.exact.DrawProver;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Asks an {@link Engine} for more than a best move: winning chances, the length of wins, and other likely moves. */
public final class Analyser {
    /** The move that looks best, and the {@link Value.Chance} that it gives the side to move. */
    public record Guess(Cell move, double chance) {}

    /** The highest chance that a guess may give, as only a proof is certain. */
    public static final double MAX_CHANCE = 0.99;

    /** A score this much higher makes the odds e times as good; fitted to the engine's own games. */
    private static final double ODDS_UNIT = 270;

    private final Engine engine;
    private final Budget budget = Budget.unlimited();

    public Analyser(Engine engine) {
        this.engine = engine;
    }

    /** The nodes that its proofs and guesses have taken. */
    long nodes() {
        return budget.nodes();
    }

    Optional<Proof> prove(Board board, NodeLimit limit) {
        return engine.prove(board, budget.part(limit.nodes(board)));
    }

    /** The best of the moves that keep a proof's result and, for a win, how it goes on. */
    Advice advise(Board board, Proof known, NodeLimit limit) {
        long nodes = limit.nodes(board);
        Proof proof = engine.optimise(board, known, Budget.ofNodes(nodes * 3 / 4), new SplitMix64(0));
        List<Cell> line = proof.outcome() == Outcome.winFor(board.toMove())
                ? engine.winProver().line(board, proof.move(), Budget.ofNodes(nodes / 4))
                : List.of();
        return new Advice(board, proof.move(), proof.outcome(), proof.onlyMove(), line);
    }

    public Guess guess(Board board, NodeLimit limit) {
        List<Cell> forced = forcedMoves(board);
        if (!forced.isEmpty()) {
            return new Guess(forced.get(0), chanceAfter(board, forced.get(0), limit));
        }
        IterativeDeepening.Estimate estimate = engine.searchAt(board).estimate(budget.part(limit.nodes(board)));
        double odds = Math.exp(Scores.asEstimate(estimate.score()) / ODDS_UNIT);
        return new Guess(Grid.cell(estimate.move()), bounded(odds / (1 + odds)));
    }

    /** The mover's chance after a move. */
    double chanceAfter(Board board, Cell move, NodeLimit limit) {
        Board after = board.play(move);
        return after.outcome().isOver()
                ? bounded(shareOf(board.toMove(), after.outcome()))
                : 1 - guess(after, limit).chance();
    }

    /** A result as a chance: 1 for the side's win, a half for a draw, 0 for its loss. */
    public static double shareOf(Mark mark, Outcome outcome) {
        return outcome.winner().map(winner -> winner == mark ? 1.0 : 0.0).orElse(0.5);
    }

    private static double bounded(double chance) {
        return Math.max(1 - MAX_CHANCE, Math.min(MAX_CHANCE, chance));
    }

    private List<Cell> forcedMoves(Board board) {
        return Grid.cells(Tactics.forcedMoves(engine.searchAt(board).position(), Threat.DOUBLE_FOUR));
    }

    /** Every legal move, the likeliest first, without a search. */
    List<Cell> likelyMoves(Board board) {
        Set<Cell> likely = new LinkedHashSet<>(forcedMoves(board));
        if (likely.isEmpty() && board.markCount() > 0) {
            MoveList moves = new MoveList(engine.searchAt(board).position());
            moves.fillForRoot();
            IntStream.range(0, moves.size()).forEach(rank -> likely.add(Grid.cell(moves.cell(rank))));
        }
        Cell focus = likely.stream().findFirst().orElse(board.rules().centre());
        board.emptyCells().stream()
                .sorted(Comparator.comparingDouble(
                        cell -> Math.hypot(cell.row() - focus.row(), cell.column() - focus.column())))
                .forEach(likely::add);
        return likely.stream().filter(cell -> board.forbidden(cell).isEmpty()).toList();
    }

    /** The result of every legal move, if the exact search settles them all. */
    Optional<Map<Cell, Outcome>> solveEveryMove(Board board) {
        Budget part = budget.part(2 * NodeLimit.LARGE.nodes(board));
        Map<Cell, Outcome> results = new LinkedHashMap<>();
        for (Cell move : board.legalCells()) {
            Board after = board.play(move);
            Optional<Outcome> result = Optional.of(after.outcome())
                    .filter(Outcome::isOver)
                    .or(() -> DrawProver.byPotential(after).map(Proof::outcome))
                    .or(() -> engine.proveExactly(after, part).map(Proof::outcome));
            if (result.isEmpty()) {
                return Optional.empty();
            }
            results.put(move, result.get());
        }
        return Optional.of(results);
    }

    /** The value of a move whose result is proved. The limit is for finding how soon the game ends. */
    Value valueOf(Board board, Cell move, Outcome proved, NodeLimit limit) {
        Board after = board.play(move);
        if (proved == Outcome.DRAW) {
            return new Value.Draw();
        }
        Mark winner = proved.winner().orElseThrow();
        Optional<Integer> fewest = after.outcome().isOver() ? Optional.of(0) : minMoves(after, winner, limit);
        int moves = fewest.orElseGet(() -> maxMoves(after, winner));
        // Nothing is quicker than the next move, which the threat search never misses.
        boolean shortest = fewest.isPresent() || moves == 1;
        return winner == board.toMove() ? new Value.Win(moves + 1, shortest) : new Value.Loss(moves, shortest);
    }

    /** The winner's moves to the end with best play on both sides; empty if the exact search cannot tell. */
    private Optional<Integer> minMoves(Board board, Mark winner, NodeLimit limit) {
        Budget part = budget.part(limit.nodes(board));
        int moves = 0;
        for (Board now = board; !now.outcome().isOver(); ) {
            moves += now.toMove() == winner ? 1 : 0;
            Proof proof = new Proof(Outcome.winFor(winner), now.legalCells().get(0));
            Cell move = engine.optimise(now, proof, part, new SplitMix64(0)).move();
            if (!ExactProver.fits(now) || part.isSpent()) {
                return Optional.empty();
            }
            now = now.play(move);
        }
        return Optional.of(moves);
    }

    /** The length of the win that the VCT search has proved, or else the most moves that the empty cells allow. */
    private int maxMoves(Board board, Mark winner) {
        int plies = engine.winProver()
                .plies(board, winner, budget.part(NodeLimit.SMALL.nodes(board)))
                .orElse(board.emptyCells().size());
        return (plies + (winner == board.toMove() ? 1 : 0)) / 2;
    }
}
