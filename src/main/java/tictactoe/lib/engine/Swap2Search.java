package tictactoe.lib.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.lib.engine.search.IterativeDeepening.Estimate;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * The engine's part in a swap2 opening: it places stones that favour neither side, and takes the better side of the
 * other player's. For five in a row, where five stones are too few for a forced or a forbidden move.
 */
final class Swap2Search {
    /** With a score nearer to zero the search cannot tell which side is better, so it hands the choice back. */
    private static final int TOO_CLOSE_TO_CALL = 20;

    /** Each round searches a third as many positions as the last, three times as hard: 81, 27, 9 and 3. */
    private static final int CANDIDATES = 81;

    private static final int ROUNDS = 4;
    /** A new stone lies at most this many rows and columns from an earlier one. */
    private static final int REACH = 3;

    private record Candidate(List<Cell> stones, int imbalance) {}

    private final IterativeDeepening search;
    private final Budget budget;
    private final SplitMix64 rng;

    /** The budget needs a number of nodes, which is shared out. A clock may cut it short. */
    Swap2Search(IterativeDeepening search, Budget budget, SplitMix64 rng) {
        this.search = search;
        this.budget = budget;
        this.rng = rng;
    }

    /**
     * The stones to add to a board with 0, 3 or 5: none to take X.
     *
     * @param keepO gives the move that keeps O, from the one that this search likes best
     */
    List<Cell> answer(Board board, UnaryOperator<Cell> keepO) {
        int stones = board.markCount();
        if (stones == 0) {
            return balance(board, budget.size());
        }
        Estimate forO = estimate(board, budget.size() / 2);
        if (stones == 3 && Math.abs(forO.score()) < TOO_CLOSE_TO_CALL) {
            return balance(board, budget.size() / 2);
        }
        return forO.score() < 0 ? List.of() : List.of(keepO.apply(Grid.cell(forO.move())));
    }

    /** The most even of many random ways to bring the stones up to three, or else five, by successive halving. */
    List<Cell> balance(Board board, long nodes) {
        int count = (board.markCount() < 3 ? 3 : 5) - board.markCount();
        List<Candidate> candidates = Stream.generate(() -> new Candidate(scatter(board, count), 0))
                .limit(CANDIDATES)
                .toList();
        while (candidates.size() > 1) {
            long share = nodes / ROUNDS / candidates.size();
            List<Candidate> judged = candidates.stream()
                    .takeWhile(candidate -> !budget.isSpent())
                    .map(candidate -> judge(board, candidate.stones(), share))
                    .sorted(Comparator.comparingInt(Candidate::imbalance))
                    .limit(candidates.size() / 3)
                    .toList();
            candidates = judged.isEmpty() ? candidates.subList(0, 1) : judged;
        }
        return candidates.get(0).stones();
    }

    private Candidate judge(Board board, List<Cell> stones, long nodes) {
        Board after = board;
        for (Cell stone : stones) {
            after = after.play(stone);
        }
        return new Candidate(stones, Math.abs(estimate(after, nodes).score()));
    }

    private Estimate estimate(Board board, long nodes) {
        search.position().setUp(board);
        return search.estimate(budget.part(nodes));
    }

    private List<Cell> scatter(Board board, int count) {
        List<Cell> cells = board.rules().cells();
        List<Cell> stones = new ArrayList<>(
                cells.stream().filter(cell -> !board.isFree(cell)).toList());
        if (stones.isEmpty()) {
            stones.add(Tactics.requiredFirstStone(board).orElse(rng.pick(cells)));
        }
        while (stones.size() < board.markCount() + count) {
            Cell near = rng.pick(stones);
            Cell cell = new Cell(near.row() + offset(), near.column() + offset());
            if (board.isFree(cell) && !stones.contains(cell)) {
                stones.add(cell);
            }
        }
        return stones.subList(board.markCount(), stones.size());
    }

    private int offset() {
        return rng.below(2 * REACH + 1) - REACH;
    }
}
