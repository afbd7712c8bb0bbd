package tictactoe.lib.engine.twists;

import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Misere;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Ultimate;
import tictactoe.rules.Vanishing;

/**
 * A position that a search changes in place: all that the searches know of a rule. A move is a number below the board's
 * cell count. Any rule works as a {@link BoardState}; a state of its own makes it faster.
 */
public abstract class State {
    protected final Rules rules;
    protected Outcome outcome;
    /** The ordinal of the mark to move. */
    protected int mover;

    State(Board board) {
        rules = board.rules();
        outcome = board.outcome();
        mover = board.toMove().ordinal();
    }

    public static State of(Board board) {
        if (board.rule() instanceof Gravity) {
            return new GravityState(board);
        }
        if (board.rule() instanceof Misere) {
            return new MisereState(board);
        }
        if (board.rule() instanceof Vanishing) {
            return new VanishingState(board);
        }
        return board.rule() instanceof Ultimate ? new UltimateState(board) : new BoardState(board);
    }

    /** Fills an array with the moves of an unfinished position, and returns their number. */
    public abstract int legalMoves(int[] moves);

    /**
     * The legal moves that a search has to try. Proofs rest on a best move being among them. So a state leaves out
     * only moves that lose at once or to the next move, or all but one that wins at once.
     */
    int candidates(int[] moves) {
        return legalMoves(moves);
    }

    public abstract void play(int move);

    /** Takes back the last move, which is the one given. */
    public abstract void undo(int move);

    /** A hash of all that decides how the game can go on, apart from {@link #movesLeft}. */
    abstract long key();

    /** The most moves that the game can still last. */
    abstract int movesLeft();

    /** A guess at how good a move is: about 10 for a strong one. It only decides what is tried first and most. */
    int promise(int move) {
        return 0;
    }

    /** How long a node takes, where one of gravity on 6x7 takes 1. */
    public int nodeCost() {
        return 1;
    }

    public final Outcome outcome() {
        return outcome;
    }

    public final Mark toMove() {
        return mover == 0 ? Mark.X : Mark.O;
    }

    public Cell cell(int move) {
        return new Cell(move / rules.columns() + 1, move % rules.columns() + 1);
    }

    int move(Cell cell) {
        return (cell.row() - 1) * rules.columns() + cell.column() - 1;
    }

    /** What a mark on a cell adds to a key, as in Zobrist hashing. */
    static long keyOf(int side, int move) {
        return SplitMix64.mix((2L * move + side + 1) * SplitMix64.GOLDEN_GAMMA);
    }
}
