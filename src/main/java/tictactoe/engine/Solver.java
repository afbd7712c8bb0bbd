package tictactoe.engine;

import java.time.Duration;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Proves the value of positions by search alone, against the clock. */
public final class Solver {
    private final Budget budget;
    private final Analyst analyst;

    /** The time counts from now. The tables take as much memory as the heap can spare. */
    public Solver(Rules rules, Duration time) {
        this(
                rules,
                Budget.ofTime(time),
                Math.min(Effort.MOST_SOLVER_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    /** With a fixed table size and a budget of nodes, the answers repeat on every machine. */
    Solver(Rules rules, Budget budget, long tableBytes) {
        this.budget = budget;
        this.analyst = new Analyst(rules, tableBytes);
    }

    /** The value of an unfinished position. Empty if the time runs out or the thread is interrupted first. */
    public Optional<Solution> solve(Board board) {
        return analyst.prove(board, budget)
                .map(proof -> proof.outcome() == Outcome.DRAW
                        ? proof
                        : analyst.polish(board, proof, budget.part(Effort.SOLVER_POLISH_NODES), new Dice(0)))
                .map(proof -> new Solution(proof.outcome(), proof.move()));
    }

    /** The nodes searched so far. Another thread may ask, to show progress. */
    public long nodes() {
        return budget.nodes();
    }
}
