package tictactoe.lib.engine.twists;

import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;

/** The fast state of {@link Gravity}. */
final class GravityState extends LineState {
    /** The cell on which a mark lands in each column; negative if the column is full. */
    private final int[] landing;

    private final int[] columnOf;

    GravityState(Board board) {
        super(board);
        landing = new int[rules.columns()];
        for (int column = 0; column < landing.length; column++) {
            Cell cell = Gravity.landing(board, column + 1);
            landing[column] = board.isFree(cell) ? move(cell) : -1;
        }
        columnOf = rules.cells().stream().mapToInt(cell -> cell.column() - 1).toArray();
    }

    @Override
    public int legalMoves(int[] moves) {
        int count = 0;
        for (int cell : landing) {
            if (cell >= 0) {
                moves[count++] = cell;
            }
        }
        return count;
    }

    @Override
    int candidates(int[] moves) {
        int count = 0;
        int block = -1;
        for (int cell : landing) {
            if (cell < 0) {
                continue;
            }
            if (completes(mover, cell)) {
                moves[0] = cell;
                return 1;
            }
            if (completes(mover ^ 1, cell)) {
                block = cell;
            } else if (above(cell) < 0 || !completes(mover ^ 1, above(cell))) {
                moves[count++] = cell;
            }
        }
        if (block >= 0) {
            moves[0] = block;
            return 1;
        }
        return count > 0 ? count : legalMoves(moves);
    }

    private int above(int cell) {
        return cell - landing.length;
    }

    @Override
    public void play(int move) {
        super.play(move);
        landing[columnOf[move]] = above(move);
    }

    @Override
    public void undo(int move) {
        super.undo(move);
        landing[columnOf[move]] = move;
    }

    /** Likes a cell that many windows share and that makes threats, unless it gives away the mover's own above it. */
    @Override
    int promise(int move) {
        int twoShort = (rules.winLength() - 2) * UNIT[mover];
        int promise = windowsOf[move].length / 2;
        for (int window : windowsOf[move]) {
            promise += counts[window] == twoShort ? 4 : 0;
        }
        return above(move) >= 0 && completes(mover, above(move)) ? promise - 15 : promise;
    }

    @Override
    public int nodeCost() {
        return 1 + rules.columns() * rules.winLength() / 40;
    }
}
