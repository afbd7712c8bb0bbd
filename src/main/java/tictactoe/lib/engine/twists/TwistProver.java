package tictactoe.lib.engine.twists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.BoundedSearch;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.gravity.BitLayout;
import tictactoe.lib.engine.gravity.OpeningBook;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * The exact search for the twists. What it learns on one position serves the next, so every board that it is given must
 * have the same size and rule, and be in play.
 */
public final class TwistProver implements BoundedSearch {
    private static final int SMALL_CELLS = 32;
    /** In Connect Four, a search to a greater depth costs about as much as one to the end. */
    private static final int QUICK_PLIES = 8;

    private final BoundedSearch search;

    private TwistProver(BoundedSearch search) {
        this.search = search;
    }

    /** With the fastest search for this board's size and rule. */
    public static TwistProver of(Board board, long tableBytes) {
        return board.rule() instanceof Gravity && BitLayout.fits(board.rules())
                ? new TwistProver(new BitboardSearch(board.rules(), tableBytes))
                : general(tableBytes);
    }

    /** With the search that suits every rule. Puzzles use it, so that tuning a faster one changes none of them. */
    public static TwistProver general(long tableBytes) {
        return new TwistProver(new DepthSearch(tableBytes));
    }

    /** There any position is proved in a moment, as the opening book has the hard ones. So a proof needs no budget. */
    public static boolean isConnectFour(Board board) {
        return board.rule() instanceof Gravity && OpeningBook.covers(board.rules());
    }

    /** Whether so few cells are left that a proof is likely. */
    public static boolean isSmall(Board board) {
        return Math.min(board.emptyCells().size(), board.rule().movesLeft(board)) <= SMALL_CELLS;
    }

    /** As {@link #prove}, and then the quickest win or the longest defence, as far as the budget goes. */
    public Optional<Proof> solve(Board board, Budget budget) {
        return prove(board, budget).map(proof -> shorten(board, proof, budget));
    }

    /** Looks twice as deep each time, for either side. A win may not be the shortest. Empty if the budget runs out. */
    public Optional<Proof> prove(Board board, Budget budget) {
        Mark mover = board.toMove();
        int left = board.rule().movesLeft(board);
        int deepestProbe = isConnectFour(board) ? Math.min(QUICK_PLIES, left) : 2 * (left - 1) / 3;
        return Budget.attempt(() -> {
            Cell defence = escape(board, 0, budget).orElseThrow();
            for (int plies = 2; ; plies = 2 * plies <= deepestProbe ? 2 * plies : left) {
                Optional<Cell> win = winningMove(board, plies, budget);
                if (win.isPresent()) {
                    return Optional.of(new Proof(Outcome.winFor(mover), win.get(), plies, false));
                }
                Optional<Cell> escape = escape(board, plies, budget);
                if (escape.isEmpty()) {
                    return Optional.of(new Proof(Outcome.winFor(mover.opponent()), defence, plies, false));
                }
                defence = escape.get();
                if (plies >= left) {
                    return Optional.of(new Proof(Outcome.DRAW, defence, left, true));
                }
            }
        });
    }

    /** Bisects the depth of a win, as far as the budget goes. */
    public Proof shorten(Board board, Proof proof, Budget budget) {
        if (proof.shortest()) {
            return proof;
        }
        boolean attacks = proof.outcome() == Outcome.winFor(board.toMove());
        Cell move = proof.move();
        int tooFew = 0;
        int enough = Math.min(proof.plies(), board.rule().movesLeft(board));
        while (tooFew + 1 < enough) {
            int plies = (tooFew + enough) / 2;
            Optional<Optional<Cell>> answer = Budget.attempt(
                    () -> Optional.of(attacks ? winningMove(board, plies, budget) : escape(board, plies, budget)));
            if (answer.isEmpty()) {
                break;
            }
            move = answer.get().orElse(move);
            if (answer.get().isPresent() == attacks) {
                enough = plies;
            } else {
                tooFew = plies;
            }
        }
        return new Proof(proof.outcome(), move, enough, tooFew + 1 == enough);
    }

    @Override
    public Optional<Cell> winningMove(Board board, int plies, Budget budget) {
        return search.winningMove(board, plies, budget);
    }

    @Override
    public Optional<Cell> escape(Board board, int plies, Budget budget) {
        return search.escape(board, plies, budget);
    }

    /** Whether a side has won, or can force a win within so many plies. Call within a {@link Budget#attempt}. */
    boolean wins(Mark side, Board board, int plies, Budget budget) {
        if (board.outcome().isOver()) {
            return plies >= 0 && board.outcome() == Outcome.winFor(side);
        }
        return side == board.toMove()
                ? winningMove(board, plies, budget).isPresent()
                : escape(board, plies, budget).isEmpty();
    }

    /** The proof's move, and the others that are proved to be as good before the budget runs out. */
    List<Cell> bestMoves(Board board, Proof proof, Budget budget) {
        Mark mover = board.toMove();
        boolean attacks = proof.outcome() == Outcome.winFor(mover);
        Mark attacker = attacks ? mover : mover.opponent();
        int pliesAfter = proof.plies() - (proof.outcome() == Outcome.winFor(mover.opponent()) ? 2 : 1);
        List<Cell> best = new ArrayList<>(List.of(proof.move()));
        Budget.attempt(() -> {
            for (Cell move : board.legalCells()) {
                if (!move.equals(proof.move()) && wins(attacker, board.play(move), pliesAfter, budget) == attacks) {
                    best.add(move);
                }
            }
            return Optional.empty();
        });
        return best;
    }
}
