package tictactoe.lib.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Plain alpha-beta with a transposition table and no other idea, for up to 64 cells: the baseline and oracle. */
public final class AlphaBeta {
    private final Rules rules;
    /** From the centre outwards. */
    private final List<Cell> cells;

    private final long[][] linesThrough;
    private final long[] movers;
    private final long[] waiters;
    /** Three times the lower bound plus the upper one, each plus one; 0 with no marks is an empty slot. */
    private final byte[] bounds;

    private long nodes;

    public AlphaBeta(Rules rules, int tableBits) {
        this.rules = rules;
        cells = rules.cells().stream()
                .sorted(Comparator.comparingDouble(
                        cell -> Math.hypot(2 * cell.row() - rules.rows() - 1, 2 * cell.column() - rules.columns() - 1)))
                .toList();
        linesThrough = cells.stream().map(this::linesThrough).toArray(long[][]::new);
        movers = new long[1 << tableBits];
        waiters = new long[1 << tableBits];
        bounds = new byte[1 << tableBits];
        Arrays.fill(movers, -1);
    }

    private long[] linesThrough(Cell cell) {
        LongStream.Builder lines = LongStream.builder();
        for (Direction direction : Direction.values()) {
            for (int back = 0; back < rules.winLength(); back++) {
                Cell start = cell.step(direction, -back);
                List<Cell> line = IntStream.range(0, rules.winLength())
                        .mapToObj(steps -> start.step(direction, steps))
                        .toList();
                if (line.stream().allMatch(rules::contains)) {
                    lines.add(mask(line::contains));
                }
            }
        }
        return lines.build().toArray();
    }

    private long mask(Predicate<Cell> wanted) {
        return IntStream.range(0, cells.size())
                .filter(index -> wanted.test(cells.get(index)))
                .mapToLong(index -> 1L << index)
                .sum();
    }

    public long nodes() {
        return nodes;
    }

    public Outcome value(Board board) {
        if (board.outcome().isOver()) {
            return board.outcome();
        }
        Mark mover = board.toMove();
        int score =
                search(mask(cell -> board.at(cell) == mover), mask(cell -> board.at(cell) == mover.opponent()), -1, 1);
        return score == 0 ? Outcome.DRAW : Outcome.winFor(score > 0 ? mover : mover.opponent());
    }

    private int search(long mover, long opponent, int floor, int ceiling) {
        nodes++;
        if (Long.bitCount(mover | opponent) == cells.size()) {
            return 0;
        }
        int slot = (int) SplitMix64.mix(SplitMix64.mix(mover) + opponent) & (movers.length - 1);
        boolean hit = movers[slot] == mover && waiters[slot] == opponent;
        int lower = hit ? bounds[slot] / 3 - 1 : -1;
        int upper = hit ? bounds[slot] % 3 - 1 : 1;
        int alpha = Math.max(floor, lower);
        int beta = Math.min(ceiling, upper);
        if (alpha >= beta) {
            return lower >= ceiling ? lower : upper;
        }
        int best = canComplete(mover, opponent) ? 1 : -1;
        for (int index = 0; index < cells.size() && best < beta; index++) {
            if (((mover | opponent) >>> index & 1) == 0) {
                best = Math.max(best, -search(opponent, mover | 1L << index, -beta, -Math.max(alpha, best)));
            }
        }
        movers[slot] = mover;
        waiters[slot] = opponent;
        bounds[slot] = (byte) (3 * ((best > alpha ? best : lower) + 1) + (best < beta ? best : upper) + 1);
        return best;
    }

    private boolean canComplete(long mover, long opponent) {
        for (int index = 0; index < cells.size(); index++) {
            if (((mover | opponent) >>> index & 1) == 0) {
                for (long line : linesThrough[index]) {
                    if ((line & ~mover) == 1L << index) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
