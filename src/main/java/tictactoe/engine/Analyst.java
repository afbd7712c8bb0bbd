package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.ProofTable;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.Position;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.engine.search.Judgement;
import tictactoe.engine.search.TranspositionTable;
import tictactoe.engine.threats.WinProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Puts the searches together: prove, else guess. What it learns on one position serves the next. */
public final class Analyst {
    /**
     * The best move found.
     *
     * @param proof the proof behind the move, or null if the move is a guess
     * @param line how a proved win goes on, from this move to the completed line; empty if there is none to show
     */
    public record Choice(Cell move, @Nullable Proof proof, List<Cell> line) {}

    private static final long FIRST_TURN = 20_000;
    private static final long LAST_TURN = 1L << 44;
    /** The guided search finds a win that takes longer than this sooner than the threat search does. */
    private static final long LONGEST_THREAT_TURN = 20_000;

    private final Rules rules;
    private final long tableBytes;
    private final Function<Position, Judgement> judge;
    private final ProofTable proofs;
    // Built on first use, as small boards seldom need them.
    private @Nullable IterativeDeepening search;
    private @Nullable WinProver winProver;

    public Analyst(Rules rules, long tableBytes) {
        this(rules, tableBytes, Judgement::of);
    }

    Analyst(Rules rules, long tableBytes, Function<Position, Judgement> judge) {
        this.judge = judge;
        this.rules = rules;
        this.tableBytes = tableBytes;
        this.proofs = new ProofTable((int) Long.highestOneBit(tableBytes / ProofTable.BYTES_PER_ENTRY));
    }

    /** A proved move in an unfinished position if the effort finds one, and else a guess. */
    public Choice choose(Board board, Effort effort, Dice dice) {
        return choose(board, prove(board, effort).orElse(null), effort, dice);
    }

    /** The same for a caller that has already tried {@link #prove}. The dice choose among equal moves. */
    public Choice choose(Board board, @Nullable Proof known, Effort effort, Dice dice) {
        if (known == null) {
            return new Choice(guess(board, Budget.ofNodes(effort.toGuess()), dice), null, List.of());
        }
        Proof proof = polish(board, known, Budget.ofNodes(effort.toPolish()), dice);
        List<Cell> line = effort.toShowAWin() > 0 && proof.outcome() == Outcome.winFor(board.toMove())
                ? winProver(board).line(board, proof.move(), Budget.ofNodes(effort.toShowAWin()))
                : List.of();
        return new Choice(proof.move(), proof, line);
    }

    /** The value of an unfinished position, or empty if the effort is not enough. */
    public Optional<Proof> prove(Board board, Effort effort) {
        Budget budget = Budget.ofNodes(effort.toProve());
        return effort.exactOnly() ? proveExactly(board, budget) : prove(board, budget);
    }

    /** Which search suits a position is not known beforehand, so they take turns, each turn longer than the last. */
    Optional<Proof> prove(Board board, Budget budget) {
        boolean exact = ExactProver.fits(board);
        Optional<Proof> proof = exact ? Optional.empty() : ExactProver.drawByPotential(board);
        for (long turn = FIRST_TURN; proof.isEmpty() && !budget.isSpent() && turn < LAST_TURN; turn *= 3) {
            proof = exact ? proveExactly(board, budget.part(turn)) : proof;
            proof = proof.isEmpty() ? proveAWin(board, budget, exact ? turn / 4 : turn) : proof;
        }
        return proof;
    }

    private Optional<Proof> proveExactly(Board board, Budget budget) {
        return exactProver(board, budget).flatMap(ExactProver::prove);
    }

    Optional<ExactProver> exactProver(Board board, Budget budget) {
        return ExactProver.on(board, proofs, budget);
    }

    /** Cuts one turn from the budget, and looks for a win of either side, the cheap ways first. */
    Optional<Proof> proveAWin(Board board, Budget budget, long turn) {
        WinProver prover = winProver(board);
        long quick = Math.min(turn / 8, LONGEST_THREAT_TURN);
        return prover.byThreats(board, board.toMove(), budget.part(quick))
                .or(() -> prover.byThreats(board, board.toMove().opponent(), budget.part(quick)))
                .or(() -> {
                    Mark favourite = prover.favourite(board, budget.part(turn / 8));
                    return prover.byGuide(board, favourite, budget.part(turn));
                });
    }

    Proof polish(Board board, Proof proof, Budget budget, Dice dice) {
        return exactProver(board, budget)
                .map(prover -> prover.polish(proof, dice))
                .orElse(proof);
    }

    Cell guess(Board board, Budget budget, Dice dice) {
        search(board).position().setUp(board);
        return Grid.cell(search(board).choose(budget, dice).move());
    }

    IterativeDeepening search(Board board) {
        if (search == null || search.position().variant() != board.variant()) {
            winProver = null;
            Position position = Position.of(board);
            search = new IterativeDeepening(
                    position, judge.apply(position), new TranspositionTable(rules, tableBytes / 4));
        }
        return search;
    }

    WinProver winProver(Board board) {
        IterativeDeepening guide = search(board);
        if (winProver == null) {
            winProver = new WinProver(guide, proofs);
        }
        return winProver;
    }
}
