package tictactoe.engine;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Asks an {@link Analyst} for more than a best move: chances, the length of wins, and other moves worth a look. */
public final class Appraiser {
    /** The move that looks best, and the {@link Value.Chance} that it gives the side to move. */
    public record Guess(Cell move, double chance) {}

    /** A guess is never certain. */
    public static final double SUREST = 0.99;

    /** A score this much higher makes the odds e times as good; fitted to the engine's own games. */
    private static final double ODDS_UNIT = 270;

    private final Analyst analyst;
    private final Budget budget = Budget.unlimited();

    public Appraiser(Analyst analyst) {
        this.analyst = analyst;
    }

    /** The nodes that its proofs and guesses have taken. */
    public long nodes() {
        return budget.nodes();
    }

    public Optional<Proof> prove(Board board, Look look) {
        return analyst.prove(board, budget.part(look.nodes(board)));
    }

    /** The best of the moves that keep a proof, and how a win goes on. */
    public Analyst.Choice choose(Board board, Proof proof) {
        return analyst.choose(board, proof, Effort.review(board), new Dice(0));
    }

    public Cell bestMove(Board board, Look look) {
        return analyst.guess(board, budget.part(look.nodes(board)), new Dice(0));
    }

    public Guess guess(Board board, Look look) {
        List<Cell> forced = forcedMoves(board);
        if (!forced.isEmpty()) {
            return new Guess(forced.get(0), chanceAfter(board, forced.get(0), look));
        }
        IterativeDeepening.Estimate estimate = analyst.search(board).estimate(budget.part(look.nodes(board)));
        double odds = Math.exp(Scores.asEstimate(estimate.score()) / ODDS_UNIT);
        return new Guess(Grid.cell(estimate.move()), bounded(odds / (1 + odds)));
    }

    /** The mover's chance after a move. */
    public double chanceAfter(Board board, Cell move, Look look) {
        Board after = board.play(move);
        return after.outcome().isOver()
                ? bounded(shareOf(board.toMove(), after.outcome()))
                : 1 - guess(after, look).chance();
    }

    /** What a result gives a side, on the scale of chances. */
    public static double shareOf(Mark mark, Outcome outcome) {
        return outcome.winner().map(winner -> winner == mark ? 1.0 : 0.0).orElse(0.5);
    }

    private static double bounded(double chance) {
        return Math.max(1 - SUREST, Math.min(SUREST, chance));
    }

    /** Leaves the search's position set up. */
    private List<Cell> forcedMoves(Board board) {
        Position position = analyst.search(board).position();
        position.setUp(board);
        return Tactics.forcedMoves(position, Threat.DOUBLE_FOUR).stream()
                .map(Grid::cell)
                .toList();
    }

    /** Every legal move, the likeliest first, without a search. */
    public List<Cell> likelyMoves(Board board) {
        Set<Cell> likely = new LinkedHashSet<>(forcedMoves(board));
        if (likely.isEmpty() && board.markCount() > 0) {
            MoveList moves = new MoveList(analyst.search(board).position());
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
    public Optional<Map<Cell, Outcome>> solveEveryMove(Board board) {
        Budget effort = budget.part(2 * Look.DEEP.nodes(board));
        Map<Cell, Outcome> results = new LinkedHashMap<>();
        for (Cell move : board.legalCells()) {
            Board after = board.play(move);
            Optional<Outcome> result = Optional.of(after.outcome())
                    .filter(Outcome::isOver)
                    .or(() -> ExactProver.drawByPotential(after).map(Proof::outcome))
                    .or(() -> analyst.exactProver(after, effort)
                            .flatMap(ExactProver::prove)
                            .map(Proof::outcome));
            if (result.isEmpty()) {
                return Optional.empty();
            }
            results.put(move, result.get());
        }
        return Optional.of(results);
    }

    /** The value of a move whose result is proved. The look goes to finding how soon. */
    public Value valueOf(Board board, Cell move, Outcome proved, Look look) {
        Board after = board.play(move);
        if (proved == Outcome.DRAW) {
            return new Value.Draw();
        }
        Mark winner = proved.winner().orElseThrow();
        Optional<Integer> fewest = after.outcome().isOver() ? Optional.of(0) : fewestMoves(after, winner, look);
        int moves = fewest.orElseGet(() -> mostMoves(after, winner));
        // Nothing is quicker than the next move, which the threat search never misses.
        boolean shortest = fewest.isPresent() || moves == 1;
        return winner == board.toMove() ? new Value.Win(moves + 1, shortest) : new Value.Loss(moves, shortest);
    }

    /** Plays the game out, the winner as fast and the loser as slowly as it can. */
    private Optional<Integer> fewestMoves(Board board, Mark winner, Look look) {
        Budget effort = budget.part(look.nodes(board));
        int moves = 0;
        for (Board now = board; !now.outcome().isOver(); ) {
            moves += now.toMove() == winner ? 1 : 0;
            Proof proof = new Proof(Outcome.winFor(winner), now.legalCells().get(0));
            Cell move = analyst.polish(now, proof, effort, new Dice(0)).move();
            if (!ExactProver.fits(now) || effort.isSpent()) {
                return Optional.empty();
            }
            now = now.play(move);
        }
        return Optional.of(moves);
    }

    /** The length of the win that the threat search has proved; failing that, no win outlasts the empty cells. */
    private int mostMoves(Board board, Mark winner) {
        int plies = analyst.winProver(board)
                .plies(board, winner, budget.part(Look.GLANCE.nodes(board)))
                .orElse(board.emptyCells().size());
        return (plies + (winner == board.toMove() ? 1 : 0)) / 2;
    }
}
