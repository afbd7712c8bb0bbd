package tictactoe.lib.coach;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.Engine;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.exact.DrawProver;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.mate.MateProver;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Proves and guesses with the gomoku {@link Engine}. */
final class GomokuAnalyser extends Analyser {
    /** A score this much higher makes the odds e times as good; fitted to the engine's own games. */
    private static final double ODDS_UNIT = 270;

    /** With a chance below this, it is better to answer a pass with one. */
    private static final double TAKES_A_DRAW = 0.4;

    /** Of 31 long wins that a hint's limit proved in match games, the networks gave each a chance above this. */
    private static final double NEARLY_WON = 0.94;

    /** This was enough for 30 of them. */
    private static final NodeLimit LONG_WIN = new NodeLimit(300_000);

    private final Engine engine;
    private final Budget budget = Budget.unlimited();

    GomokuAnalyser(Engine engine) {
        this.engine = engine;
    }

    @Override
    long nodes() {
        return budget.nodes();
    }

    @Override
    boolean isSmall(Board board) {
        return ExactProver.fits(board);
    }

    @Override
    Optional<Proof> prove(Board board, NodeLimit limit) {
        return engine.prove(board, budget.part(limit.nodes(board)));
    }

    @Override
    Optional<Proof> shortWin(Board board) {
        return engine.shortWin(board);
    }

    @Override
    NodeLimit forALongWin(Board board, double chance) {
        if (!reliesOnNetworks(board)) {
            return super.forALongWin(board, chance);
        }
        return Math.max(chance, 1 - chance) > NEARLY_WON ? LONG_WIN : NodeLimit.MEDIUM;
    }

    /** After a hint's search for a proof, the table holds an estimate that this one only has to carry on. */
    @Override
    Cell bestGuess(Board board) {
        if (board.passWouldDraw() && guess(board, NodeLimit.MEDIUM).move().isPass()) {
            return Cell.PASS;
        }
        NodeLimit limit = !reliesOnNetworks(board) ? NodeLimit.LARGE : nodes() > 0 ? NodeLimit.SMALL : NodeLimit.MEDIUM;
        return engine.guess(board, Budget.ofNodes(limit.nodes(board)), new SplitMix64(0));
    }

    /** The networks find as good a move on far fewer nodes, so the player need not wait as long. */
    private boolean reliesOnNetworks(Board board) {
        return Evaluator.usesNetworks(board.rules()) && !isSmall(board);
    }

    @Override
    Advice advise(Board board, Proof known, NodeLimit limit) {
        long nodes = limit.nodes(board);
        Proof proof = engine.optimise(board, known, Budget.ofNodes(nodes * 3 / 4), new SplitMix64(0));
        if (proof.outcome() != Outcome.winFor(board.toMove())) {
            return advice(board, proof, List.of(), limit);
        }
        Proof quick = isSmall(board) ? proof : shortWin(board).orElseGet(() -> quickest(board, proof));
        return advice(board, quick, line(board, quick, Budget.ofNodes(nodes / 4)), limit);
    }

    /** The first win that is proved can be a long way round, so the likely moves get a short search each. */
    private Proof quickest(Board board, Proof win) {
        return Stream.concat(Stream.of(win.move()), likelyMoves(board).stream().limit(MoveRanking.MAX_CANDIDATES))
                .filter(cell -> !board.play(cell).outcome().isOver())
                .flatMap(cell -> byThreats(board.play(cell), board.toMove(), NodeLimit.TINY).stream()
                        .map(rest -> rest.before(cell)))
                .min(Comparator.comparingInt(Proof::plies))
                .orElse(win);
    }

    /** On 3x3 it is the line that the move's reason names, which needs no search. */
    private List<Cell> line(Board board, Proof win, Budget part) {
        return Lesson.fits(board)
                ? new Lesson(board, win.move()).winningLine()
                : engine.line(board, win, part).orElse(List.of());
    }

    @Override
    public Guess guess(Board board, NodeLimit limit) {
        Guess guess = search(board, limit);
        return board.passWouldDraw() && guess.chance() < TAKES_A_DRAW ? new Guess(Cell.PASS, 0.5) : guess;
    }

    private Guess search(Board board, NodeLimit limit) {
        List<Cell> forced = forcedMoves(board);
        if (!forced.isEmpty()) {
            return new Guess(forced.get(0), chanceAfter(board, forced.get(0), limit));
        }
        IterativeDeepening.Estimate estimate = engine.searchAt(board).estimate(budget.part(limit.nodes(board)));
        double odds = Math.exp(Scores.asEstimate(estimate.score()) / ODDS_UNIT);
        return new Guess(Grid.cell(estimate.move()), bounded(odds / (1 + odds)));
    }

    private List<Cell> forcedMoves(Board board) {
        return Grid.cells(Tactics.forcedMoves(engine.searchAt(board).position(), Threat.DOUBLE_FOUR));
    }

    @Override
    List<Cell> likelyMoves(Board board) {
        Set<Cell> likely = new LinkedHashSet<>(engine.likelyMoves(board));
        Cell focus = likely.stream().findFirst().orElse(board.rules().centre());
        board.emptyCells().stream()
                .sorted(Comparator.comparingDouble(
                        cell -> Math.hypot(cell.row() - focus.row(), cell.column() - focus.column())))
                .forEach(likely::add);
        return likely.stream().filter(cell -> board.forbidden(cell).isEmpty()).toList();
    }

    @Override
    Optional<Map<Cell, Outcome>> solveEveryMove(Board board, NodeLimit limit) {
        Budget part = budget.part(2 * limit.nodes(board));
        Map<Cell, Outcome> results = new LinkedHashMap<>();
        for (Cell move : board.legalMoves()) {
            Board after = board.after(move);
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

    @Override
    Proof measure(Board board, Proof win, NodeLimit limit) {
        Proof exact = engine.optimise(board, win, budget.part(limit.nodes(board)), new SplitMix64(0));
        if (exact.shortest()) {
            return exact;
        }
        Mark winner = win.outcome().winner().orElseThrow();
        Budget part = budget.part(NodeLimit.MEDIUM.nodes(board));
        return engine.mateProver().shortWin(board, winner, part).orElseGet(() -> {
            // Once every short win is ruled out, a win that takes one move more is the quickest.
            int fewest = part.isSpent() ? 0 : MateProver.SHORT_PLIES + 2;
            return byThreats(board, winner, NodeLimit.SMALL)
                    .map(bound -> new Proof(bound.outcome(), bound.move(), bound.plies(), bound.plies() <= fewest))
                    .orElse(win);
        });
    }

    private Optional<Proof> byThreats(Board board, Mark winner, NodeLimit limit) {
        return engine.winProver().byThreats(board, winner, budget.part(limit.nodes(board)));
    }
}
