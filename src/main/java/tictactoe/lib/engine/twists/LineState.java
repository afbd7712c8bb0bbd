package tictactoe.lib.engine.twists;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * A state for any size in which marks stay and a line ends the game. It counts the marks in every {@link Window},
 * so it knows at a glance which cells would complete one.
 */
abstract class LineState extends State {
    /** What a mark of each side adds to a window's count, so that one number holds both. No line is as long as 32. */
    static final int[] UNIT = {1, 32};

    final int[][] windowsOf;
    final int[] counts;
    final boolean[] taken;

    /** The sum of a window's free cells, which names the last one. */
    private final int[] freeSums;
    /** By side and free cell, how many windows a mark there would complete. */
    private final int[][] completions;

    private final Outcome[] afterLineOf;
    private int free;
    private long key;

    LineState(Board board) {
        super(board);
        free = rules.cellCount();
        taken = new boolean[free];
        completions = new int[2][free];
        List<Window> windows = Window.all(rules);
        counts = new int[windows.size()];
        freeSums = new int[counts.length];
        windowsOf = findWindows(windows);
        afterLineOf = new Outcome[] {
            Outcome.winFor(board.rule().winner(Mark.X)),
            Outcome.winFor(board.rule().winner(Mark.O))
        };
        for (Cell cell : rules.cells()) {
            Mark mark = board.at(cell);
            if (mark != null) {
                place(mark.ordinal(), move(cell));
            }
        }
    }

    private int[][] findWindows(List<Window> windows) {
        IntStream.Builder[] through = new IntStream.Builder[rules.cellCount()];
        Arrays.setAll(through, cell -> IntStream.builder());
        for (int window = 0; window < windows.size(); window++) {
            for (Cell cell : windows.get(window).cells()) {
                through[move(cell)].add(window);
                freeSums[window] += move(cell);
            }
        }
        return Arrays.stream(through).map(builder -> builder.build().toArray()).toArray(int[][]::new);
    }

    /** Whether a side's mark on a free cell would complete a line. */
    final boolean completes(int side, int cell) {
        return completions[side][cell] > 0;
    }

    @Override
    public void play(int move) {
        boolean line = completes(mover, move);
        place(mover, move);
        outcome = line ? afterLineOf[mover] : free == 0 ? Outcome.DRAW : Outcome.IN_PLAY;
        mover ^= 1;
    }

    /** The completions of a taken cell go stale, and are right again once the cell is free. */
    private void place(int side, int cell) {
        int unit = UNIT[side];
        int oneShort = (rules.winLength() - 1) * unit;
        for (int window : windowsOf[cell]) {
            freeSums[window] -= cell;
            counts[window] += unit;
            if (counts[window] == oneShort) {
                completions[side][freeSums[window]]++;
            }
        }
        taken[cell] = true;
        free--;
        key ^= keyOf(side, cell);
    }

    @Override
    public void undo(int move) {
        mover ^= 1;
        int unit = UNIT[mover];
        int oneShort = (rules.winLength() - 1) * unit;
        for (int window : windowsOf[move]) {
            if (counts[window] == oneShort) {
                completions[mover][freeSums[window]]--;
            }
            counts[window] -= unit;
            freeSums[window] += move;
        }
        taken[move] = false;
        free++;
        key ^= keyOf(mover, move);
        outcome = Outcome.IN_PLAY;
    }

    @Override
    final long key() {
        return key;
    }

    @Override
    final int movesLeft() {
        return free;
    }
}
