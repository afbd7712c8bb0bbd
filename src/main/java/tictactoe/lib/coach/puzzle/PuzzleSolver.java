package tictactoe.lib.coach.puzzle;

import static tictactoe.lib.coach.puzzle.PuzzleBoard.NO_CELL;

import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.lib.coach.puzzle.MateSearch.Scope;
import tictactoe.lib.coach.puzzle.Verdict.Why;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Judges moves in a puzzle, and finds them. Every board that it is given must be in play. */
public final class PuzzleSolver {
    /** About half a minute. */
    private static final long NODES = 100_000_000;

    private static final long NODES_TO_EXPLAIN = 50_000;

    /** How many moves past the puzzle's length an explanation looks. */
    private static final int EXTRA_MOVES = 3;

    private final PuzzleBoard board;
    private final MateSearch search;
    private final Budget budget = Budget.ofNodes(NODES);

    private PuzzleSolver(Board position) {
        board = new PuzzleBoard(position);
        search = new MateSearch(board);
    }

    /** The solver has just moved, and has {@code movesLeft} more. */
    public static Verdict verdict(Board position, int movesLeft) {
        if (position.rule().isTwist()) {
            return new TwistPuzzles().verdict(position, movesLeft);
        }
        return Budget.attempt(() -> Optional.of(new PuzzleSolver(position).verdict(movesLeft)))
                .orElse(new Verdict.Undecided());
    }

    /** A move that wins within {@code moves}. Empty if there is none, or the search gave up. */
    public static Optional<Cell> winningMove(Board position, int moves) {
        if (position.rule().isTwist()) {
            return new TwistPuzzles().winningMove(position, moves);
        }
        PuzzleSolver judge = new PuzzleSolver(position);
        return Budget.attempt(() -> {
            int move = judge.search.attack(moves, Scope.ALL_MOVES, judge.budget);
            return move == NO_CELL ? Optional.empty() : Optional.of(judge.cell(move));
        });
    }

    /** The game played to its end within {@code moves}, against the longest defence. */
    public static Optional<Game> solution(Game game, int moves) {
        if (game.isOver()) {
            return Optional.of(game);
        }
        return winningMove(game.board(), moves).map(game::play).flatMap(next -> {
            if (next.isOver()) {
                return Optional.of(next);
            }
            return verdict(next.board(), moves - 1) instanceof Verdict.Right right
                    ? solution(next.after(right.defence()), moves - 1)
                    : Optional.empty();
        });
    }

    /**
     * The one move after which the other side has no win within {@link Defence#DEPTH}. Empty if there are more or none, if the
     * budget does not tell, or if the mover has a win by threats and so need not defend.
     */
    static Optional<Cell> onlyDefence(Board position, Budget budget) {
        return Budget.attempt(() -> new PuzzleSolver(position).onlyDefence(Defence.DEPTH, budget));
    }

    private Optional<Cell> onlyDefence(int moves, Budget part) {
        if (search.attack(moves, Scope.THREATS, part) != NO_CELL) {
            return Optional.empty();
        }
        // The likeliest come first, as a second move that holds ends the search.
        int[] holding = IntStream.concat(
                        IntStream.of(MoveGenerator.of(board, moves, moves)), IntStream.range(0, board.cellCount()))
                .distinct()
                .filter(cell -> board.isEmpty(cell) && search.holds(cell, moves, Scope.ALL_MOVES, part))
                .limit(2)
                .toArray();
        // A move that only puts off a loss by threats would make a poor answer.
        return holding.length == 1
                        && !(board.mayPass() && search.holds(PuzzleBoard.PASS, moves, Scope.ALL_MOVES, part))
                        && search.holds(holding[0], moves + EXTRA_MOVES, Scope.THREATS, part)
                ? Optional.of(cell(holding[0]))
                : Optional.empty();
    }

    private Verdict verdict(int movesLeft) {
        int answer = search.escape(movesLeft, Scope.ALL_MOVES, budget);
        return answer == NO_CELL
                ? new Verdict.Right(cell(longestDefence(movesLeft)))
                : new Verdict.Wrong(cell(answer), why(answer, movesLeft));
    }

    private int longestDefence(int movesLeft) {
        int defence = NO_CELL;
        for (int moves = movesLeft - 1; defence == NO_CELL; moves--) {
            defence = search.escape(moves, Scope.ALL_MOVES, budget);
        }
        return defence;
    }

    private Why why(int answer, int movesLeft) {
        if (answer == board.winningCell(board.mover())) {
            return Why.WINS;
        }
        boolean blocks = answer == board.winningCell(board.opponent());
        board.play(answer);
        Why plainly = blocks ? Why.BLOCKS : board.opponent().count(1) > 0 ? Why.THREATENS : Why.HOLDS;
        Budget part = budget.part(NODES_TO_EXPLAIN);
        return Budget.attempt(() -> {
                    if (search.attack(movesLeft + EXTRA_MOVES, Scope.THREATS, part) != NO_CELL) {
                        return Optional.of(Why.DELAYS);
                    }
                    return search.loses(EXTRA_MOVES, Scope.THREATS, part)
                            ? Optional.of(Why.TURNS_THE_TABLES)
                            : Optional.<Why>empty();
                })
                .orElse(plainly);
    }

    private Cell cell(int number) {
        return board.cell(number);
    }
}
