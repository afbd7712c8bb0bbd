package tictactoe.lib.coach.puzzle;

import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.BoundedSearch;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;

/**
 * Judges moves in a puzzle, and finds them. Every board that it is given must be in play. A win in N takes at most 2N
 * plies: one fewer where the winner makes the last move, and all of them in misère, where the loser does.
 */
public abstract sealed class PuzzleSolver permits GomokuPuzzles, TwistPuzzles {
    /** About half a minute. */
    private static final long NODES = 100_000_000;

    private final BoundedSearch search;

    PuzzleSolver(BoundedSearch search) {
        this.search = search;
    }

    /** For positions of this board's size and rule. */
    static PuzzleSolver of(Board board) {
        return board.rule().isTwist() ? new TwistPuzzles() : new GomokuPuzzles();
    }

    /** The solver has just moved, and has {@code movesLeft} more. */
    public static Verdict verdict(Board position, int movesLeft) {
        PuzzleSolver judge = of(position);
        Budget budget = Budget.ofNodes(NODES);
        int plies = 2 * movesLeft + 1;
        return Budget.attempt(() -> Optional.of(judge.search
                        .escape(position, plies, budget)
                        .map(answer -> judge.wrong(position, answer, movesLeft))
                        .orElseGet(() -> new Verdict.Right(judge.search.longestDefence(position, plies, budget)))))
                .orElse(new Verdict.Undecided());
    }

    /** A move that wins within {@code moves}. Empty if there is none, or the search gave up. */
    public static Optional<Cell> winningMove(Board position, int moves) {
        return Budget.attempt(() -> of(position).search.winningMove(position, 2 * moves, Budget.ofNodes(NODES)));
    }

    /** The game played to its end within {@code moves}, against the longest defence. */
    public static Optional<Game> solution(Game game, int moves) {
        if (game.isOver()) {
            return Optional.of(game);
        }
        Board board = game.board();
        return winningMove(board, moves)
                .map(move -> new Proof(Outcome.winFor(board.toMove()), move, 2 * moves, false))
                .flatMap(win -> win.line(
                        board,
                        (now, plies) ->
                                now.toMove() == board.toMove() ? winningMove(now, plies / 2) : defence(now, plies / 2)))
                .map(line -> playedOut(game, line));
    }

    /** Of several that last as long, the one that a player meets who types the solution. */
    private static Optional<Cell> defence(Board position, int movesLeft) {
        return verdict(position, movesLeft) instanceof Verdict.Right right
                ? Optional.of(right.defence())
                : Optional.empty();
    }

    private static Game playedOut(Game start, List<Cell> line) {
        Game game = start;
        for (Cell move : line) {
            game = game.after(move);
        }
        return game;
    }

    /** What answers a wrong move, and why. After {@code escape} the solver is proved to have no win in time. */
    abstract Verdict wrong(Board position, Cell escape, int movesLeft);

    /**
     * The one move after which the other side has no win within {@link Defence#DEPTH}. Empty if there are more or none,
     * or if the mover need not defend. Call within a {@link Budget#attempt}.
     */
    abstract Optional<Cell> onlyDefence(Board position, Budget budget);
}
