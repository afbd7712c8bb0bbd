package tictactoe.engine;

import java.time.Duration;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Rules;

/** Proves the value of positions by search alone, against the clock. */
public final class Solver {
    private final Budget budget;
    private final Analyst analyst;

    /** The time counts from now. */
    public Solver(Rules rules, Duration time) {
        budget = Budget.ofTime(time);
        analyst = new Analyst(rules, budget);
    }

    /** The value of an unfinished position. Empty if the time runs out, or the thread is interrupted, before a proof. */
    public Optional<Solution> solve(Board board) {
        return analyst.solve(board).map(proof -> new Solution(proof.outcome(), proof.move()));
    }

    /** The nodes searched so far. Another thread may ask, to show progress. */
    public long nodes() {
        return budget.nodes();
    }
}
