package tictactoe.lib.coach.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.coach.puzzle.Verdict.Why;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.twists.TwistProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Makes and judges the puzzles of the twists, with their exact search. */
final class TwistPuzzles extends PuzzleSolver {
    private static final long TABLE_BYTES = 16 << 20;
    private static final int MAX_GAMES = 300;
    /** The search for a puzzle ends after this many times the nodes of a hint. */
    private static final int HINTS_WORTH = 12;

    private final TwistProver prover;

    TwistPuzzles() {
        this(TwistProver.general(TABLE_BYTES));
    }

    private TwistPuzzles(TwistProver prover) {
        super(prover);
        this.prover = prover;
    }

    /** Plays random games, in which a move that allows a shorter win is taken back. Else the longest that turned up. */
    Optional<Puzzle> generate(Board empty, int wanted, SplitMix64 rng) {
        Budget budget = Budget.ofNodes(HINTS_WORTH * NodeLimit.LARGE.nodes(empty));
        Puzzle longest = new Puzzle(Game.from(empty), 0);
        for (int games = 0; games < MAX_GAMES && longest.moves() < wanted && !budget.isSpent(); games++) {
            Game game = Game.from(empty);
            List<Cell> untried = new ArrayList<>(empty.legalCells());
            while (!untried.isEmpty()
                    && longest.moves() < wanted
                    && !Thread.currentThread().isInterrupted()) {
                Game next = game.play(untried.remove(rng.below(untried.size())));
                int length = next.isOver() ? 0 : lengthOfWin(next.board(), wanted, budget);
                if (length > longest.moves() && length <= wanted && hasAWrongMove(next.board(), length, budget)) {
                    longest = new Puzzle(next, length);
                } else if (length > wanted) {
                    game = next;
                    untried = new ArrayList<>(next.board().legalCells());
                }
            }
        }
        return Optional.of(longest).filter(puzzle -> puzzle.moves() > 0);
    }

    /** The length of the mover's shortest win, or more than wanted if a short search finds none. */
    private int lengthOfWin(Board board, int wanted, Budget budget) {
        Budget part = budget.part((TwistProver.isSmall(board) ? NodeLimit.SMALL : NodeLimit.TINY).nodes(board));
        int length = 1;
        for (; length <= wanted; length++) {
            int plies = 2 * length;
            if (Budget.attempt(() -> prover.winningMove(board, plies, part)).isPresent()) {
                return length;
            }
        }
        return length;
    }

    private boolean hasAWrongMove(Board board, int length, Budget budget) {
        return board.legalCells().stream()
                .map(board::play)
                .anyMatch(after -> after.outcome().isOver()
                        ? after.outcome() != Outcome.winFor(board.toMove())
                        : Budget.attempt(() -> prover.escape(after, 2 * length - 1, budget))
                                .isPresent());
    }

    @Override
    Optional<Cell> onlyDefence(Board position, Budget budget) {
        int plies = 2 * Defence.DEPTH;
        List<Cell> holding = position.legalCells().stream()
                .filter(cell -> holds(position.play(cell), plies, budget))
                .limit(2)
                .toList();
        return holding.size() == 1
                        && prover.winningMove(position, plies, budget).isEmpty()
                ? Optional.of(holding.get(0))
                : Optional.empty();
    }

    private boolean holds(Board after, int plies, Budget budget) {
        return after.outcome().isOver()
                ? after.outcome() != Outcome.winFor(after.toMove())
                : prover.winningMove(after, plies, budget).isEmpty();
    }

    /** The best answer if a search proves one, as it also escapes the deadline. Else the one that is known to. */
    @Override
    Verdict wrong(Board position, Cell escape, int movesLeft) {
        Mark defender = position.toMove();
        Optional<Proof> best = prover.solve(position, Budget.ofNodes(NodeLimit.MEDIUM.nodes(position)))
                .filter(Proof::shortest);
        Cell answer = best.map(Proof::move).orElse(escape);
        if (position.play(answer).outcome() == Outcome.winFor(defender)) {
            return new Verdict.Wrong(answer, Why.WINS);
        }
        return new Verdict.Wrong(
                answer,
                best.flatMap(proof -> proof.outcome().winner())
                        .map(winner -> winner == defender ? Why.TURNS_THE_TABLES : Why.DELAYS)
                        .orElse(Why.HOLDS));
    }
}
