package tictactoe.lib.engine.mate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import tictactoe.lib.engine.position.Position;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** A board on which moves are made and taken back. Only legal moves that do not win are made on it. */
public final class MateBoard {
    public static final int NO_CELL = -1;
    /** Renju's pass, which only a defender makes: it never wins, as the other side can answer it with one, and draw. */
    public static final int PASS = -2;

    private final WindowIndex windows;
    private final Variant variant;
    private final WindowCounts[] needs = new WindowCounts[2];
    private final boolean[] taken;
    private final int[] moves;

    /** The games after the first few moves, made only when the rules have to be asked about a forbidden cell. */
    private final List<Game> games = new ArrayList<>();

    private int moveCount;
    private int markCount;
    private Mark toMove;
    private long key;

    public MateBoard(Board origin) {
        this(origin, new WindowIndex(origin.rules()));
    }

    MateBoard(Board origin, WindowIndex windows) {
        Rules rules = origin.rules();
        variant = origin.variant();
        this.windows = windows;
        taken = new boolean[rules.cellCount()];
        moves = new int[2 * rules.cellCount()];
        toMove = origin.toMove();
        games.add(Game.from(origin));
        for (Mark mark : Mark.values()) {
            needs[mark.ordinal()] = new WindowCounts(windows, rules.winLength(), variant.overlineWins(mark));
        }
        for (Cell cell : rules.cells()) {
            if (!origin.isFree(cell)) {
                change(windows.number(cell), requireNonNull(origin.at(cell)), 1);
            }
        }
    }

    public void play(int cell) {
        moves[moveCount++] = cell;
        change(cell, toMove, 1);
        toMove = toMove.opponent();
    }

    public void undo() {
        toMove = toMove.opponent();
        change(moves[--moveCount], toMove, -1);
        if (games.size() > moveCount + 1) {
            games.remove(moveCount + 1);
        }
    }

    public void undoTo(int count) {
        while (moveCount > count) {
            undo();
        }
    }

    /** Adds (1) or removes (-1) a mark of the side that is not to move. Nothing may be played or judged in between. */
    void suppose(int cell, int sign) {
        change(cell, toMove.opponent(), sign);
    }

    private void change(int cell, Mark mark, int sign) {
        if (cell == PASS) {
            key ^= Position.TURN_KEY;
            return;
        }
        markCount += sign;
        taken[cell] = sign > 0;
        key ^= Position.keyOf(cell, mark.ordinal());
        needs[mark.ordinal()].own(cell, sign);
        needs[1 - mark.ordinal()].theirs(cell, sign);
    }

    public WindowCounts mover() {
        return needs[toMove.ordinal()];
    }

    public WindowCounts opponent() {
        return needs[1 - toMove.ordinal()];
    }

    /** A cell that would fill one of a side's windows, or {@link #NO_CELL}. */
    public int winningCell(WindowCounts side) {
        if (side.count(1) > 0) {
            for (int cell : side.cellsOf(1, 0)) {
                if (!taken[cell]) {
                    return cell;
                }
            }
        }
        return NO_CELL;
    }

    public boolean isEmpty(int cell) {
        return !taken[cell];
    }

    /** Whether a side may take every empty cell. */
    boolean isFree(WindowCounts side) {
        return side != needs[Mark.X.ordinal()] || !variant.restricts(Mark.X);
    }

    /** Whether the side to move may take an empty cell. */
    public boolean isLegal(int cell) {
        return !mayBeForbidden(mover(), cell)
                || game().board().forbidden(windows.cell(cell)).isEmpty();
    }

    /** If not, the cell also stays allowed whatever marks the other side adds. */
    boolean mayBeForbidden(WindowCounts side, int cell) {
        return !isFree(side) && side.mayFoul(cell);
    }

    /** The first cell that the side to move may take, or {@link #NO_CELL}. */
    public int anyMove() {
        for (int cell = 0; cell < taken.length; cell++) {
            if (!taken[cell] && isLegal(cell)) {
                return cell;
            }
        }
        return NO_CELL;
    }

    public boolean mayPass() {
        return variant.allowsPass(markCount) && !isFull();
    }

    boolean isFull() {
        return markCount == taken.length;
    }

    public Cell cell(int move) {
        return move == PASS ? Cell.PASS : windows.cell(move);
    }

    /** The moves that have been made, as a game from the origin. */
    public Game game() {
        while (games.size() <= moveCount) {
            int last = games.size() - 1;
            games.add(games.get(last).after(cell(moves[last])));
        }
        return games.get(moveCount);
    }

    public int moveCount() {
        return moveCount;
    }

    public int cellCount() {
        return taken.length;
    }

    /** A hash of the marks, and of whether passes have changed whose turn it is. */
    long key() {
        return key;
    }

    public WindowIndex windows() {
        return windows;
    }
}
