package tictactoe.lib.coach.puzzle;

import static tictactoe.lib.engine.mate.MateBoard.NO_CELL;

import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.lib.coach.puzzle.Verdict.Why;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.mate.MateBoard;
import tictactoe.lib.engine.mate.MateProver;
import tictactoe.lib.engine.mate.MateSearch;
import tictactoe.lib.engine.mate.MateSearch.Scope;
import tictactoe.lib.engine.mate.MoveGenerator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Judges the puzzles of the variants of gomoku, with a {@link MateSearch}. */
final class GomokuPuzzles extends PuzzleSolver {
    private static final long NODES_TO_EXPLAIN = 50_000;

    /** How many moves past the puzzle's length an explanation looks. */
    private static final int EXTRA_MOVES = 3;

    GomokuPuzzles() {
        super(new MateProver());
    }

    /** A mover who has a win by threats need not defend. */
    @Override
    Optional<Cell> onlyDefence(Board position, Budget budget) {
        MateBoard board = new MateBoard(position);
        MateSearch search = new MateSearch(board);
        int moves = Defence.DEPTH;
        if (search.attack(moves, Scope.THREATS, budget) != NO_CELL) {
            return Optional.empty();
        }
        // The likeliest come first, as a second move that holds ends the search.
        int[] holding = IntStream.concat(
                        IntStream.of(MoveGenerator.of(board, moves, moves)), IntStream.range(0, board.cellCount()))
                .distinct()
                .filter(cell -> board.isEmpty(cell) && search.holds(cell, moves, Scope.ALL_MOVES, budget))
                .limit(2)
                .toArray();
        // A move that only puts off a loss by threats would make a poor answer.
        return holding.length == 1
                        && !(board.mayPass() && search.holds(MateBoard.PASS, moves, Scope.ALL_MOVES, budget))
                        && search.holds(holding[0], moves + EXTRA_MOVES, Scope.THREATS, budget)
                ? Optional.of(board.cell(holding[0]))
                : Optional.empty();
    }

    @Override
    Verdict wrong(Board position, Cell escape, int movesLeft) {
        MateBoard board = new MateBoard(position);
        int answer = escape.isPass() ? MateBoard.PASS : board.windows().number(escape);
        return new Verdict.Wrong(escape, why(board, answer, movesLeft));
    }

    private static Why why(MateBoard board, int answer, int movesLeft) {
        if (answer == board.winningCell(board.mover())) {
            return Why.WINS;
        }
        boolean blocks = answer == board.winningCell(board.opponent());
        board.play(answer);
        Why plainly = blocks ? Why.BLOCKS : board.opponent().count(1) > 0 ? Why.THREATENS : Why.HOLDS;
        MateSearch search = new MateSearch(board);
        Budget part = Budget.ofNodes(NODES_TO_EXPLAIN);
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
}
