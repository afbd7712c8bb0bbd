package tictactoe.coach.puzzle;

import static tictactoe.coach.puzzle.Workboard.NO_CELL;

import java.util.Optional;
import tictactoe.coach.puzzle.DeadlineSearch.Scope;
import tictactoe.coach.puzzle.Verdict.Why;
import tictactoe.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Judges moves in a puzzle, and finds them. Every board that it is given must be in play. */
public final class Judge {
    /** About half a minute. */
    private static final long NODES = 100_000_000;

    private static final long NODES_TO_EXPLAIN = 50_000;

    /** How many moves past the deadline an explanation looks. */
    private static final int OVERTIME = 3;

    private final Workboard board;
    private final DeadlineSearch search;
    private final Budget budget = Budget.ofNodes(NODES);

    private Judge(Board position) {
        board = new Workboard(position);
        search = new DeadlineSearch(board);
    }

    /** The solver has just moved, and has so many moves left. */
    public static Verdict verdict(Board position, int movesLeft) {
        return Budget.attempt(() -> Optional.of(new Judge(position).verdict(movesLeft)))
                .orElse(new Verdict.Undecided());
    }

    /** A move that wins within so many. Empty if there is none, or the search gave up. */
    public static Optional<Cell> winningMove(Board position, int moves) {
        Judge judge = new Judge(position);
        return Budget.attempt(() -> {
            int move = judge.search.attack(moves, Scope.ALL_MOVES, judge.budget);
            return move == NO_CELL ? Optional.empty() : Optional.of(judge.cell(move));
        });
    }

    /** The game played to its end within so many moves, against the longest defence. */
    public static Optional<Game> solution(Game game, int moves) {
        return winningMove(game.board(), moves).map(game::play).flatMap(next -> {
            if (next.isOver()) {
                return Optional.of(next);
            }
            return verdict(next.board(), moves - 1) instanceof Verdict.Right right
                    ? solution(next.play(right.defence()), moves - 1)
                    : Optional.empty();
        });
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
        boolean blocks = answer == board.winningCell(board.waiter());
        board.play(answer);
        Why plainly = blocks ? Why.BLOCKS : board.waiter().count(1) > 0 ? Why.THREATENS : Why.HOLDS;
        Budget part = budget.part(NODES_TO_EXPLAIN);
        return Budget.attempt(() -> {
                    if (search.attack(movesLeft + OVERTIME, Scope.THREATS, part) != NO_CELL) {
                        return Optional.of(Why.DELAYS);
                    }
                    return search.loses(OVERTIME, Scope.THREATS, part)
                            ? Optional.of(Why.TURNS_THE_TABLES)
                            : Optional.<Why>empty();
                })
                .orElse(plainly);
    }

    private Cell cell(int number) {
        return board.windows().cell(number);
    }
}
