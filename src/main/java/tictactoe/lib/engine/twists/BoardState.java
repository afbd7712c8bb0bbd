package tictactoe.lib.engine.twists;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** The state of any rule, as a stack of boards. A new twist plays with it, until it gets a faster one. */
final class BoardState extends State {
    private final Deque<Board> boards = new ArrayDeque<>();
    private final List<Cell> cells;

    BoardState(Board board) {
        super(board);
        boards.push(board);
        cells = rules.cells();
    }

    @Override
    public int legalMoves(int[] moves) {
        int count = 0;
        for (Cell cell : boards.element().legalCells()) {
            moves[count++] = move(cell);
        }
        return count;
    }

    /** Trying each move and each answer is slow, so only the position that a search starts from gets it. */
    @Override
    int candidates(int[] moves) {
        if (boards.size() > 1) {
            return legalMoves(moves);
        }
        Board board = boards.element();
        Optional<Cell> win = winningMove(board);
        if (win.isPresent()) {
            moves[0] = move(win.get());
            return 1;
        }
        int count = 0;
        for (Cell cell : board.legalCells()) {
            Board after = board.play(cell);
            boolean loses = after.outcome().isOver()
                    ? after.outcome() != Outcome.DRAW
                    : winningMove(after).isPresent();
            if (!loses) {
                moves[count++] = move(cell);
            }
        }
        return count > 0 ? count : legalMoves(moves);
    }

    private static Optional<Cell> winningMove(Board board) {
        return board.legalCells().stream()
                .filter(cell -> board.play(cell).outcome() == Outcome.winFor(board.toMove()))
                .findFirst();
    }

    @Override
    public void play(int move) {
        boards.push(boards.element().play(cells.get(move)));
        refresh();
    }

    @Override
    public void undo(int move) {
        boards.pop();
        refresh();
    }

    private void refresh() {
        outcome = boards.element().outcome();
        mover = boards.element().toMove().ordinal();
    }

    @Override
    long key() {
        Board board = boards.element();
        long key = mover;
        for (Cell cell : cells) {
            Mark mark = board.at(cell);
            key ^= mark == null ? 0 : keyOf(mark.ordinal(), move(cell));
        }
        for (Cell cell : board.recentMoves()) {
            key = SplitMix64.mix(key) + move(cell);
        }
        return key;
    }

    @Override
    int movesLeft() {
        return boards.element().rule().movesLeft(boards.element());
    }

    @Override
    public int nodeCost() {
        return 2 * rules.cellCount();
    }
}
