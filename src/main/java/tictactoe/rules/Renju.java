package tictactoe.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Finds the moves that renju forbids to X. */
final class Renju {
    static final int FIVE = 5;
    static final int MOVES_WITHOUT_PASS = 3;

    private final Board board;
    /** The stones that X would have played before the move that is being judged. */
    private final Deque<Cell> supposed = new ArrayDeque<>();

    Renju(Board board) {
        this.board = board;
    }

    Optional<Forbidden> judge(Cell cell) {
        if (!hasEnoughStonesInLine(cell)) {
            return Optional.empty();
        }
        List<Segment> lines = linesThrough(cell);
        return makesFive(lines) ? Optional.empty() : fault(lines);
    }

    /** A quick test: a forbidden move needs two other stones on each of two lines, or four on one. */
    private boolean hasEnoughStonesInLine(Cell cell) {
        int pairs = 0;
        for (Direction direction : Direction.values()) {
            int stones = 0;
            for (int steps = 1 - FIVE; steps < FIVE; steps++) {
                stones += board.at(cell.step(direction, steps)) == Mark.X ? 1 : 0;
            }
            pairs += stones / 2;
        }
        return pairs >= 2;
    }

    private static boolean makesFive(List<Segment> lines) {
        return lines.stream().anyMatch(line -> line.run() == FIVE);
    }

    private Optional<Forbidden> fault(List<Segment> lines) {
        int fours = 0;
        List<Segment> threes = new ArrayList<>();
        for (Segment line : lines) {
            if (line.run() > FIVE) {
                return Optional.of(Forbidden.OVERLINE);
            }
            fours += line.fours();
            if (!line.straightFourCells().isEmpty()) {
                threes.add(line);
            }
        }
        if (fours > 1) {
            return Optional.of(Forbidden.DOUBLE_FOUR);
        }
        int real = 0;
        for (int next = 0; real < 2 && real + threes.size() - next >= 2; next++) {
            real += isRealThree(threes.get(next)) ? 1 : 0;
        }
        return real == 2 ? Optional.of(Forbidden.DOUBLE_THREE) : Optional.empty();
    }

    /** The stone that makes it a straight four must neither make five nor be forbidden itself. */
    private boolean isRealThree(Segment three) {
        supposed.push(three.move());
        boolean real = three.straightFourCells().stream()
                .map(this::linesThrough)
                .anyMatch(lines -> !makesFive(lines) && fault(lines).isEmpty());
        supposed.pop();
        return real;
    }

    private List<Segment> linesThrough(Cell move) {
        List<Segment> lines = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            int stones = 0;
            int free = 0;
            for (int steps = -FIVE; steps <= FIVE; steps++) {
                Cell cell = move.step(direction, steps);
                if (steps == 0 || board.at(cell) == Mark.X || supposed.contains(cell)) {
                    stones |= Segment.bit(steps);
                } else if (board.isFree(cell)) {
                    free |= Segment.bit(steps);
                }
            }
            lines.add(new Segment(move, direction, stones, free));
        }
        return lines;
    }

    /** A move and the five cells to each side of it, with a bit for each of X's stones and each free cell. */
    private record Segment(Cell move, Direction direction, int stones, int free) {
        static int bit(int steps) {
            return 1 << (FIVE + steps);
        }

        /** The length of the run that holds the move. */
        int run() {
            return Integer.numberOfTrailingZeros(~stones >> FIVE)
                    + Integer.numberOfLeadingZeros(~stones << (Integer.SIZE - FIVE));
        }

        /** A straight four has two ways to five, and counts once. */
        int fours() {
            return isStraightFour() ? 1 : Integer.bitCount(waysToFive());
        }

        /** Where one more stone would turn a three into a straight four. */
        List<Cell> straightFourCells() {
            List<Cell> cells = new ArrayList<>();
            for (int steps = -3; steps <= 3 && run() < 4; steps++) {
                if (isFree(steps) && with(steps).isStraightFour()) {
                    cells.add(move.step(direction, steps));
                }
            }
            return cells;
        }

        private boolean isStraightFour() {
            return run() == 4 && Integer.bitCount(waysToFive()) == 2;
        }

        private int waysToFive() {
            int ways = 0;
            for (int steps = -4; steps <= 4; steps++) {
                ways |= isFree(steps) && with(steps).run() == FIVE ? bit(steps) : 0;
            }
            return ways;
        }

        private boolean isFree(int steps) {
            return (free & bit(steps)) != 0;
        }

        private Segment with(int steps) {
            return new Segment(move, direction, stones | bit(steps), free & ~bit(steps));
        }
    }
}
