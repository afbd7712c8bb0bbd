package tictactoe.coach;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Analyst;
import tictactoe.engine.HardPlayer;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.exact.CellBits;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Gives hints. It shares nothing with the computer player, so asking changes no game. */
public final class Coach {
    private static final long HINT_NODES = 900_000;

    private final Rules rules;
    private final Budget budget = Budget.ofNodes(Long.MAX_VALUE);
    private final Analyst solver;

    Coach(Rules rules) {
        this.rules = rules;
        this.solver = new Analyst(rules, budget, 2 * HardPlayer.TABLE_BYTES);
    }

    /** The best move that the coach can find in an unfinished position. */
    public static Advice hint(Board board) {
        Coach coach = new Coach(board.rules());
        return coach.advise(board, coach.prove(board, HINT_NODES / 2).orElse(null), HINT_NODES / 2);
    }

    Optional<Proof> prove(Board board, long nodes) {
        return budget.attempt(afford(board, nodes), () -> solver.prove(board));
    }

    /** Takes the position's proof, or null if there is none. */
    Advice advise(Board board, @Nullable Proof known, long nodes) {

        long share = afford(board, nodes);
        if (known == null) {
            Cell guess = solver.forcing().guess(board, share, new Dice(0));
            return new Advice(board.toMove(), guess, Reason.of(board, guess, null), null, List.of());
        }
        Proof proof = solver.polish(board, known, share * 3 / 4);
        boolean winning = proof.outcome() == Outcome.winFor(board.toMove());
        List<Cell> line = winning ? solver.forcing().line(board, proof.move(), share / 4) : List.of();
        return new Advice(board.toMove(), proof.move(), Reason.of(board, proof.move(), proof), proof.outcome(), line);
    }

    /** A node of the exact search takes about as long as three of the others. */
    private long afford(Board board, long nodes) {
        return CellBits.of(board).isPresent() ? nodes / 3 : HardPlayer.scaled(nodes, rules);
    }
}
