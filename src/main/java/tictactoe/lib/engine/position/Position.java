package tictactoe.lib.engine.position;

import org.jspecify.annotations.Nullable;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * The mutable board that the searches play on. For each empty cell and each side it knows what a mark there would make
 * in each direction, and a move updates only the cells within reach of it. Sides are 0 for X and 1 for O. Threats are
 * exact for the variant: an overline that wins nothing is no five, and a cell that is forbidden to X holds no threat of X.
 */
public final class Position {
    /** What passing the turn adds to the key, by exclusive or. */
    public static final long TURN_KEY = 0x2545f4914f6cdd1dL;

    /** The bits of a cell's two summaries that hold its threats. */
    private static final int BOTH_THREATS = (Threat.COUNT - 1) * 0x10001;

    private final Rules rules;
    private final Variant variant;
    private final Weights weights;
    private final Bitboards lines;
    /** Null unless the variant forbids moves. */
    private final @Nullable ForbiddenMoves fouls;

    private final ThreatMap threats = new ThreatMap();

    /** By cell: four bits for each direction's pattern, side 0 in the low half and side 1 in the high half. */
    private final int[] patterns = new int[Grid.CELLS];

    /** By cell: each side's {@link Shape#summary}, in the same halves. */
    private final int[] summaries = new int[Grid.CELLS];

    private final int[] moves;
    private final long[] valueBefore;
    private final long[] keys;
    private final UndoStack undoStack;

    private int moveCount;
    /** The moves before this one only set the position up: their order means nothing. */
    private int firstMove;

    private int toMove;
    private long key;
    private long check;
    /** The shapes' summed value with side 0 to move, plus 2^32 times that with side 1 to move. */
    private long value;

    /** The empty board. */
    public Position(Rules rules, Variant variant, Weights weights) {
        this.rules = rules;
        this.variant = variant;
        this.weights = weights;
        lines = new Bitboards(rules, variant);
        fouls = variant.restricts(Mark.X) ? new ForbiddenMoves(lines) : null;
        key = check = SplitMix64.mix(variant.ordinal());
        moves = new int[rules.cellCount()];
        valueBefore = new long[rules.cellCount()];
        keys = new long[rules.cellCount() + 1];
        undoStack = new UndoStack(rules.cellCount());
        for (Cell cell : rules.cells()) {
            change(Grid.number(cell), lines.patternsOf(Grid.number(cell)));
        }
    }

    public static Position of(Board board) {
        Position position = new Position(board.rules(), board.variant(), Weights.SHIPPED);
        position.setUp(board);
        return position;
    }

    /** The board must have this position's rules and variant. */
    public void setUp(Board board) {
        undoTo(0);
        for (Cell cell : rules.cells()) {
            Mark mark = board.at(cell);
            if (mark != null) {
                place(Grid.number(cell), mark.ordinal());
            }
        }
        toMove = board.toMove().ordinal();
        firstMove = moveCount;
    }

    /** As {@link #play}, whoever is to move. */
    public void place(int cell, int side) {
        toMove = side;
        play(cell);
    }

    public void play(int cell) {
        undoStack.openMove();
        valueBefore[moveCount] = value;
        moves[moveCount++] = cell;
        hash(cell, toMove);
        keys[moveCount] = key;
        toMove ^= 1;
        lines.flip(cell, toMove);
        change(cell, 0);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            refreshAround(cell, direction);
        }
        if (fouls != null) {
            judgeSuspects(fouls);
        }
    }

    /** Gives the turn to the other side, to see what it threatens. Another pass gives it back. */
    public void pass() {
        toMove ^= 1;
    }

    /** As {@link #play}, for a move that may be {@link Grid#PASS}. */
    public void playOrPass(int move) {
        if (move == Grid.PASS) {
            pass();
        } else {
            play(move);
        }
    }

    /** Takes back {@link #playOrPass}. */
    public void undo(int move) {
        if (move == Grid.PASS) {
            pass();
        } else {
            undo();
        }
    }

    public void undo() {
        int cell = moves[--moveCount];
        int blocked = lines.canUse(cell, 0) ? 1 : 0;
        lines.flip(cell, blocked);
        toMove = blocked ^ 1;
        hash(cell, toMove);
        value = valueBefore[moveCount];
        for (int change = undoStack.end(moveCount) - 1, start = undoStack.start(moveCount); change >= start; change--) {
            set(undoStack.cell(change), undoStack.patternsBefore(change), undoStack.summariesBefore(change));
        }
        undoStack.dropMove();
    }

    public void undoTo(int count) {
        while (moveCount > count) {
            undo();
        }
    }

    private void hash(int cell, int side) {
        long stone = keyOf(cell, side);
        key ^= stone;
        check ^= SplitMix64.mix(stone);
    }

    private void refreshAround(int cell, int direction) {
        int first = lines.usable(Grid.line(cell, direction), 0);
        int second = lines.usable(Grid.line(cell, direction), 1);
        int centre = Grid.place(cell, direction);
        int step = Grid.step(direction);
        int otherDirections = ~(0x000f000f << 4 * direction);
        for (int empty = first & second & lines.around(centre); empty != 0; empty &= empty - 1) {
            int place = Integer.numberOfTrailingZeros(empty);
            int near = cell + (place - centre) * step;
            int updated = (patterns[near] & otherDirections) | lines.patternsAt(first, second, place) << 4 * direction;
            if (updated != patterns[near]) {
                change(near, updated);
            }
        }
    }

    private void judgeSuspects(ForbiddenMoves forbidden) {
        for (int cell = forbidden.nextSuspect(Grid.NO_CELL); cell >= 0; cell = forbidden.nextSuspect(cell)) {
            int both = (summaries[cell] & 0xffff0000) | forbidden.summary(cell, patterns[cell]);
            if (both != summaries[cell]) {
                change(cell, patterns[cell], both);
            }
        }
    }

    private void change(int cell, int updated) {
        change(cell, updated, Shape.summary(updated) | Shape.summary(updated >> 16) << 16);
    }

    private void change(int cell, int updated, int both) {
        int old = summaries[cell];
        undoStack.note(cell, patterns[cell], old, both);
        value +=
                weights.value(Shape.of(both), Shape.of(both >> 16)) - weights.value(Shape.of(old), Shape.of(old >> 16));
        set(cell, updated, both);
    }

    private void set(int cell, int cellPatterns, int both) {
        int old = summaries[cell];
        if (fouls != null) {
            fouls.note(cell, patterns[cell], cellPatterns, old, both);
        }
        patterns[cell] = cellPatterns;
        summaries[cell] = both;
        if (((old ^ both) & BOTH_THREATS) != 0) {
            threats.move(0, cell, Shape.threatOf(old), Shape.threatOf(both));
            threats.move(1, cell, Shape.threatOf(old >> 16), Shape.threatOf(both >> 16));
        }
    }

    public boolean isEmpty(int cell) {
        return lines.canUse(cell, 0) && lines.canUse(cell, 1);
    }

    /** The lowest empty cell above the given one, or {@link Grid#NO_CELL}. */
    public int nextEmpty(int after) {
        int allowed = -1 << Grid.column(after + 1);
        for (int row = Grid.row(after + 1); row < rules.rows(); row++, allowed = -1) {
            int empty = lines.emptyIn(row) & allowed;
            if (empty != 0) {
                return row * Grid.STRIDE + Integer.numberOfTrailingZeros(empty);
            }
        }
        return Grid.NO_CELL;
    }

    /** Whether the side to move may take a cell. */
    public boolean canPlay(int cell) {
        return isEmpty(cell) && !isForbidden(cell);
    }

    /** Whether a cell is forbidden to the side to move. */
    public boolean isForbidden(int cell) {
        return fouls != null && toMove == 0 && isForbiddenToX(cell);
    }

    public boolean isForbiddenToX(int cell) {
        return Shape.isForbidden(summaries[cell]);
    }

    /** The lowest cell above the given one that is forbidden to X, or {@link Grid#NO_CELL}. */
    public int nextForbiddenToX(int after) {
        return fouls == null ? Grid.NO_CELL : fouls.nextForbidden(after);
    }

    /** Whether a mark of O, wherever it is, might make a cell forbidden to X. */
    public boolean isSuspect(int cell) {
        return fouls != null && ForbiddenMoves.isSuspect(patterns[cell]);
    }

    public boolean isFull() {
        return moveCount == moves.length;
    }

    /** The board is full, which is a draw, or X is to move and has only forbidden cells, and so has to pass. */
    public boolean hasNoLegalCell() {
        return moveCount + (fouls == null || toMove != 0 ? 0 : fouls.forbiddenCount()) == moves.length;
    }

    /** Whether a pass is a legal move. It never wins, as the other side can answer it with one, and draw. */
    public boolean mayPass() {
        return variant.allowsPass(moveCount);
    }

    Bitboards lines() {
        return lines;
    }

    public int pattern(int side, int cell, int direction) {
        return patterns[cell] >> (16 * side + 4 * direction) & 0xf;
    }

    /** A side's four patterns on a cell, four bits for each direction. */
    public int patterns(int side, int cell) {
        return patterns[cell] >> 16 * side & 0xffff;
    }

    /** A bit for each place of a line that is empty or holds the side's mark. */
    public int usable(int line, int side) {
        return lines.usable(line, side);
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
        int sum = (int) (toMove == 0 ? value : (value + (1L << 31)) >> 32);
        return weights.evaluate(sum, threats, toMove);
    }

    Weights weights() {
        return weights;
    }

    public Rules rules() {
        return rules;
    }

    public Variant variant() {
        return variant;
    }

    public int reach() {
        return rules.winLength() - 1;
    }

    public int toMove() {
        return toMove;
    }

    public int moveCount() {
        return moveCount;
    }

    /** The last move (1), the one before it (2) and so on, or {@link Grid#NO_CELL} before the search began. */
    public int recentMove(int back) {
        return moveCount - back >= firstMove ? moves[moveCount - back] : Grid.NO_CELL;
    }

    /** A hash of the marks and the side to move. */
    public long key() {
        return toMove == 0 ? key : key ^ TURN_KEY;
    }

    /** A hash of the first {@code marks} marks, at least one. */
    public long keyAfter(int marks) {
        return keys[marks];
    }

    public UndoStack undoStack() {
        return undoStack;
    }

    /** A second hash of the marks, for tables whose entries are proofs. */
    public long check() {
        return check;
    }

    /** What one mark adds to the key, by exclusive or. */
    public static long keyOf(int cell, int side) {
        return SplitMix64.mix(SplitMix64.GOLDEN_GAMMA * (2L * cell + side + 1));
    }
}
