package tictactoe.lib.engine.twists;

import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.rules.Vanishing;

/** The fast state of {@link Vanishing}. The latest six moves are the whole position. */
final class VanishingState extends State {
    private static final int KEPT = 6;

    /** Each move as a bit, after six zeros for the marks that are not there at the start. */
    private final int[] history = new int[KEPT + Vanishing.MAX_MOVES];

    private int next;

    VanishingState(Board board) {
        super(board);
        next = KEPT + board.moveCount() - board.recentMoves().size();
        for (Cell cell : board.recentMoves()) {
            history[next++] = 1 << move(cell);
        }
    }

    @Override
    public int legalMoves(int[] moves) {
        return ThreeByThree.append(free(), 0, moves, 0);
    }

    /** Only a side's two newest marks can be part of its next line. */
    @Override
    int candidates(int[] moves) {
        int win = ThreeByThree.completing(history[next - 2] | history[next - 4]) & free();
        int block = ThreeByThree.completing(history[next - 1] | history[next - 3]) & free();
        return ThreeByThree.append(win != 0 ? win : block != 0 ? block : free(), 0, moves, 0);
    }

    private int free() {
        int free = ThreeByThree.ALL;
        for (int age = 1; age <= KEPT; age++) {
            free &= ~history[next - age];
        }
        return free;
    }

    @Override
    public void play(int move) {
        boolean line = ThreeByThree.completing(history[next - 2] | history[next - 4]) == 1 << move;
        history[next++] = 1 << move;
        outcome = line ? Outcome.winFor(toMove()) : movesLeft() == 0 ? Outcome.DRAW : Outcome.IN_PLAY;
        mover ^= 1;
    }

    @Override
    public void undo(int move) {
        next--;
        outcome = Outcome.IN_PLAY;
        mover ^= 1;
    }

    @Override
    long key() {
        long key = 2L + mover;
        for (int age = 1; age <= KEPT; age++) {
            key = key << 9 | history[next - age];
        }
        return SplitMix64.mix(key);
    }

    @Override
    int movesLeft() {
        return history.length - next;
    }
}
