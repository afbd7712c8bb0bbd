package tictactoe.engine.twists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * The exact search for the twists. What it learns on one position serves the next, so every board that it is given must
 * have the same size and rule, and be in play.
 */
public final class TwistProver {
    private static final int SMALL_CELLS = 32;

    private final DepthTable table;

    public TwistProver(long tableBytes) {
        table = new DepthTable(tableBytes);
    }

    /** Whether so few cells are left that a proof is likely. */
    public static boolean isSmall(Board board) {
        return Math.min(board.emptyCells().size(), board.rule().movesLeft(board)) <= SMALL_CELLS;
    }

    /** As {@link #prove}, and then the quickest win or the longest defence, as far as the budget goes. */
    public Optional<TwistProof> solve(Board board, Budget budget) {
        return prove(board, budget).map(proof -> shorten(board, proof, budget));
    }

    /** Looks twice as deep each time, for either side. A win may not be the shortest. Empty if the budget runs out. */
    public Optional<TwistProof> prove(Board board, Budget budget) {
        Mark mover = board.toMove();
        DepthSearch attack = new DepthSearch(board, mover, table, budget);
        DepthSearch defence = new DepthSearch(board, mover.opponent(), table, budget);
        int left = board.rule().movesLeft(board);
        return Budget.attempt(() -> {
            for (int plies = 2; ; plies = 3 * plies < left ? 2 * plies : left) {
                if (attack.wins(plies)) {
                    return Optional.of(new TwistProof(Outcome.winFor(mover), attack.move(), plies, false));
                }
                if (defence.wins(plies)) {
                    return Optional.of(new TwistProof(Outcome.winFor(mover.opponent()), defence.move(), plies, false));
                }
                if (plies >= left) {
                    return Optional.of(new TwistProof(Outcome.DRAW, defence.move(), left, true));
                }
            }
        });
    }

    /** Bisects the depth of a win, as far as the budget goes. */
    public TwistProof shorten(Board board, TwistProof proof, Budget budget) {
        if (proof.shortest()) {
            return proof;
        }
        Mark winner = proof.outcome().winner().orElseThrow();
        DepthSearch search = new DepthSearch(board, winner, table, budget);
        Cell move = proof.move();
        int tooFew = 0;
        int enough = Math.min(proof.plies(), board.rule().movesLeft(board));
        while (tooFew + 1 < enough) {
            int plies = (tooFew + enough) / 2;
            Optional<Boolean> wins = Budget.attempt(() -> Optional.of(search.wins(plies)));
            if (wins.isEmpty()) {
                break;
            }
            move = wins.get() == (winner == board.toMove()) ? search.move() : move;
            enough = wins.get() ? plies : enough;
            tooFew = wins.get() ? tooFew : plies;
        }
        return new TwistProof(proof.outcome(), move, enough, tooFew + 1 == enough);
    }

    /** A move that wins within so many plies, if there is one. Call within a {@link Budget#attempt}. */
    public Optional<Cell> winningMove(Board board, int plies, Budget budget) {
        DepthSearch search = new DepthSearch(board, board.toMove(), table, budget);
        return search.wins(plies) ? Optional.of(search.move()) : Optional.empty();
    }

    /** A move that does not lose within so many plies, if there is one. Call within a {@link Budget#attempt}. */
    public Optional<Cell> escape(Board board, int plies, Budget budget) {
        DepthSearch search = new DepthSearch(board, board.toMove().opponent(), table, budget);
        return search.wins(plies) ? Optional.empty() : Optional.of(search.move());
    }

    /** The proof's move, and the others that are proved to be as good before the budget runs out. */
    List<Cell> bestMoves(Board board, TwistProof proof, Budget budget) {
        Mark mover = board.toMove();
        boolean attacks = proof.outcome() == Outcome.winFor(mover);
        boolean lost = proof.outcome() == Outcome.winFor(mover.opponent());
        DepthSearch search = new DepthSearch(board, attacks ? mover : mover.opponent(), table, budget);
        List<Cell> best = new ArrayList<>(List.of(proof.move()));
        Budget.attempt(() -> {
            for (Cell move : board.legalCells()) {
                if (!move.equals(proof.move()) && search.winsAfter(move, proof.plies() - (lost ? 1 : 0)) == attacks) {
                    best.add(move);
                }
            }
            return Optional.empty();
        });
        return best;
    }

    /** How a proved win goes on to its end, against the longest defence. Empty if the budget runs out. */
    public List<Cell> line(Board board, TwistProof proof, Budget budget) {
        List<Cell> line = new ArrayList<>();
        Board now = board;
        Optional<TwistProof> step = Optional.of(proof);
        while (step.isPresent()) {
            line.add(step.get().move());
            Board next = now.play(step.get().move());
            if (next.outcome().isOver()) {
                return line;
            }
            step = solve(next, budget).filter(TwistProof::shortest);
            now = next;
        }
        return List.of();
    }
}
