package tictactoe.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.ProofTable;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.exact.OpenLines;
import tictactoe.engine.exact.Potential;
import tictactoe.engine.threats.WinProver;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Proves the value of positions by search alone. What it learns on one position serves the next. */
public final class Analyst {
    private static final long FIRST_NODES = 20_000;
    private static final long LAST_NODES = 1L << 44;
    private static final long MOST_BYTES = 256L << 20;

    private final Rules rules;
    private final Budget budget;
    private final long tableBytes;
    private final ProofTable proofs;
    private @Nullable WinProver forcing;

    /** Takes as much memory as the heap can spare. */
    public Analyst(Rules rules, Budget budget) {
        this(rules, budget, Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    /** With a fixed table size and a budget of nodes, the answers repeat on every machine. */
    public Analyst(Rules rules, Budget budget, long tableBytes) {
        this.rules = rules;
        this.budget = budget;
        this.tableBytes = tableBytes;
        this.proofs = new ProofTable((int) Long.highestOneBit(tableBytes / ProofTable.BYTES_PER_ENTRY));
    }

    /** The value of an unfinished position, or empty if the budget runs out first. */
    public Optional<Proof> solve(Board board) {
        return prove(board).map(proof -> proof.outcome() == Outcome.DRAW ? proof : polish(board, proof, FIRST_NODES));
    }

    public Proof polish(Board board, Proof proof, long nodes) {
        return perfectPlay(board)
                .map(play -> play.polish(proof, nodes, new Dice(0)))
                .orElse(proof);
    }

    /** Which search suits a position is not known beforehand, so they take turns, each turn longer than the last. */
    public Optional<Proof> prove(Board board) {
        Optional<ExactProver> exact = perfectPlay(board);
        Optional<Proof> proof = exact.isPresent() ? Optional.empty() : drawByPotential(board);
        for (long nodes = FIRST_NODES; proof.isEmpty() && !budget.isSpent() && nodes < LAST_NODES; nodes *= 3) {
            long share = nodes;
            proof = exact.flatMap(play -> play.prove(share))
                    .or(() -> forcing().prove(board, exact.isPresent() ? share / 4 : share));
        }
        return proof;
    }

    public Optional<ExactProver> perfectPlay(Board board) {
        return ExactProver.on(board, proofs, budget);
    }

    /** Built on first use, as small boards never need it. */
    public WinProver forcing() {
        if (forcing == null) {
            forcing = new WinProver(rules, proofs, tableBytes / 4, budget);
        }
        return forcing;
    }

    private static Optional<Proof> drawByPotential(Board board) {
        OpenLines lines = new OpenLines(board);
        Mark opponent = board.toMove().opponent();
        boolean drawn = Potential.rulesOutAWin(lines.potential(board.toMove()), true)
                && Potential.rulesOutAWin(lines.potential(opponent), false);
        return drawn
                ? Optional.of(new Proof(
                        Outcome.DRAW,
                        lines.heaviestCell(opponent).orElse(board.emptyCells().get(0))))
                : Optional.empty();
    }
}
