package tictactoe.engine.position;

import java.util.LinkedHashMap;
import java.util.Map;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/**
 * The mutable board that the searches play on. For each empty cell and each side it knows what a mark there would make
 * in each direction, and a move updates only the cells within reach of it. Sides are 0 for X and 1 for O. Nothing here
 * allocates after construction.
 */
public final class Position {
    /** What passing the turn adds to the key, by exclusive or. */
    public static final long TURN_KEY = 0x2545f4914f6cdd1dL;

    private final Rules rules;
    private final int reach;
    private final long viewMask;
    private final LinePattern linePattern;
    private final Weights weights;
    private final ThreatMap threats = new ThreatMap();

    /** By line, then side: a bit for each place that is empty or holds that side's mark. */
    private final int[] usable = new int[Grid.LINES * 2];
    /** By cell: four bits for each direction's pattern, side 0 in the low half and side 1 in the high half. */
    private final int[] patterns = new int[Grid.CELLS];

    /** By cell: each side's {@link Shape#summary}, in the same halves. */
    private final int[] summaries = new int[Grid.CELLS];

    private final int[] moves;
    private final long[] worthBefore;
    /** The cells that the moves changed, each followed by the patterns and the summaries that it had before. */
    private final int[] journal;

    private final int[] journalSizes;
    private int journalSize;
    private int moveCount;
    /** The moves before this one only set the position up: their order means nothing. */
    private int firstMove;

    private int toMove;
    private long key;
    private long check;
    /** The shapes' summed worth with side 0 to move, plus 2^32 times that with side 1 to move. */
    private long worth;

    public Position(Rules rules, Weights weights) {
        this.rules = rules;
        this.weights = weights;
        reach = rules.winLength() - 1;
        viewMask = (1L << (2 * reach + 1)) - 1;
        linePattern = new LinePattern(rules.winLength());
        moves = new int[rules.cellCount()];
        journalSizes = new int[rules.cellCount()];
        worthBefore = new long[rules.cellCount()];
        journal = new int[3 * rules.cellCount() * (Grid.DIRECTIONS * 2 * reach + 1)];
        for (Cell cell : rules.cells()) {
            flip(Grid.number(cell), 0);
            flip(Grid.number(cell), 1);
        }
        for (Cell cell : rules.cells()) {
            int number = Grid.number(cell);
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int line = 2 * Grid.line(number, direction);
                int both = patternsAt(usable[line], usable[line + 1], Grid.place(number, direction));
                change(number, patterns[number] | both << 4 * direction);
            }
        }
        journalSize = 0;
    }

    public void setUp(Board board) {
        Map<Cell, Mark> marks = new LinkedHashMap<>();
        for (Cell cell : rules.cells()) {
            if (!board.isFree(cell)) {
                marks.put(cell, board.at(cell));
            }
        }
        setUp(marks, board.toMove());
    }

    /** Any marks will do, also in numbers that no game reaches. Returns whether play can go on. */
    public boolean setUp(Map<Cell, Mark> marks, Mark mover) {
        undoTo(0);
        boolean won = false;
        for (Map.Entry<Cell, Mark> entry : marks.entrySet()) {
            toMove = entry.getValue().ordinal();
            won |= threat(toMove, Grid.number(entry.getKey())) == Threat.FIVE;
            play(Grid.number(entry.getKey()));
        }
        toMove = mover.ordinal();
        firstMove = moveCount;
        return !won && !isFull();
    }

    public void play(int cell) {
        journalSizes[moveCount] = journalSize;
        worthBefore[moveCount] = worth;
        moves[moveCount++] = cell;
        hash(cell, toMove);
        toMove ^= 1;
        flip(cell, toMove);
        change(cell, 0);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            refreshAround(cell, direction);
        }
    }

    public void undo() {
        int cell = moves[--moveCount];
        int blocked = canUse(cell, 0) ? 1 : 0;
        flip(cell, blocked);
        toMove = blocked ^ 1;
        hash(cell, toMove);
        worth = worthBefore[moveCount];
        for (int start = journalSizes[moveCount]; journalSize > start; journalSize -= 3) {
            set(journal[journalSize - 3], journal[journalSize - 2], journal[journalSize - 1]);
        }
    }

    public void undoTo(int count) {
        while (moveCount > count) {
            undo();
        }
    }

    private void hash(int cell, int side) {
        long stone = keyOf(cell, side);
        key ^= stone;
        check ^= Dice.mix(stone);
    }

    private void flip(int cell, int side) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            usable[2 * Grid.line(cell, direction) + side] ^= 1 << Grid.place(cell, direction);
        }
    }

    private void refreshAround(int cell, int direction) {
        int line = 2 * Grid.line(cell, direction);
        int first = usable[line];
        int second = usable[line + 1];
        int centre = Grid.place(cell, direction);
        int step = Grid.step(direction);
        int otherDirections = ~(0x000f000f << 4 * direction);
        for (int empty = first & second & (int) (viewMask << centre >>> reach); empty != 0; empty &= empty - 1) {
            int place = Integer.numberOfTrailingZeros(empty);
            int near = cell + (place - centre) * step;
            int updated = (patterns[near] & otherDirections) | patternsAt(first, second, place) << 4 * direction;
            if (updated != patterns[near]) {
                change(near, updated);
            }
        }
    }

    private int patternsAt(long first, long second, int place) {
        int both = linePattern.ofBoth(first << reach >>> place & viewMask, second << reach >>> place & viewMask);
        return (both | both << 12) & 0x000f000f;
    }

    private void change(int cell, int updated) {
        int old = summaries[cell];
        journal[journalSize] = cell;
        journal[journalSize + 1] = patterns[cell];
        journal[journalSize + 2] = old;
        journalSize += 3;
        int both = Shape.summary(updated) | Shape.summary(updated >> 16) << 16;
        worth +=
                weights.worth(Shape.of(both), Shape.of(both >> 16)) - weights.worth(Shape.of(old), Shape.of(old >> 16));
        set(cell, updated, both);
    }

    private void set(int cell, int cellPatterns, int both) {
        int old = summaries[cell];
        patterns[cell] = cellPatterns;
        summaries[cell] = both;
        threats.move(0, cell, Shape.threatOf(old), Shape.threatOf(both));
        threats.move(1, cell, Shape.threatOf(old >> 16), Shape.threatOf(both >> 16));
    }

    /** The pattern that a side would have on a cell if its opponent first took a cell so many steps along the line. */
    int patternIfBlocked(int side, int cell, int direction, int steps) {
        int line = 2 * Grid.line(cell, direction);
        int place = Grid.place(cell, direction);
        return patternsAt(usable[line + side] & ~(1 << (place + steps)), usable[line + (side ^ 1)], place) & 0xf;
    }

    /** Whether the cell so many steps along a line is on the board and empty. */
    boolean isEmptyAlong(int cell, int direction, int steps) {
        int line = 2 * Grid.line(cell, direction);
        int place = Grid.place(cell, direction) + steps;
        return place >= 0 && place < Grid.STRIDE && ((usable[line] & usable[line + 1]) >>> place & 1) != 0;
    }

    private boolean canUse(int cell, int side) {
        return (usable[2 * Grid.row(cell) + side] >>> Grid.column(cell) & 1) != 0;
    }

    public boolean isEmpty(int cell) {
        return canUse(cell, 0) && canUse(cell, 1);
    }

    /** A bit for each empty cell of a row. */
    int emptyIn(int row) {
        return usable[2 * row] & usable[2 * row + 1];
    }

    public int pattern(int side, int cell, int direction) {
        return patterns[cell] >> (16 * side + 4 * direction) & 0xf;
    }

    public int shape(int side, int cell) {
        return Shape.of(summaries[cell] >> 16 * side);
    }

    public int threat(int side, int cell) {
        return Shape.threatOf(summaries[cell] >> 16 * side);
    }

    public ThreatMap threats() {
        return threats;
    }

    /** An estimate for the side to move, on the scale of {@link Scores}. */
    public int evaluate() {
        return weights.evaluate((int) (toMove == 0 ? worth : (worth + (1L << 31)) >> 32), threats, toMove);
    }

    Weights weights() {
        return weights;
    }

    public Rules rules() {
        return rules;
    }

    public int reach() {
        return reach;
    }

    public int toMove() {
        return toMove;
    }

    public int moveCount() {
        return moveCount;
    }

    public boolean isFull() {
        return moveCount == moves.length;
    }

    /** The last move (1), the one before it (2) and so on, or {@link Grid#NO_CELL} before the search began. */
    public int recentMove(int back) {
        return moveCount - back >= firstMove ? moves[moveCount - back] : Grid.NO_CELL;
    }

    /** A hash of the marks and the side to move. */
    public long key() {
        return toMove == 0 ? key : key ^ TURN_KEY;
    }

    /** A second hash of the marks, for tables whose entries are proofs. */
    public long check() {
        return check;
    }

    /** What one mark adds to the key, by exclusive or. */
    public static long keyOf(int cell, int side) {
        return Dice.mix(Dice.GOLDEN_GAMMA * (2L * cell + side + 1));
    }
}
