package tictactoe.rules;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The rules of gomoku: which runs win, and which moves are forbidden. Tic-tac-toe is {@link #FREESTYLE}. Other programs
 * switch over these three, so a new {@link Rule} is never a constant here.
 */
public enum Variant implements Rule {
    /** The win length or more wins. */
    FREESTYLE,
    /** Exactly the win length wins. A longer run is legal, and wins nothing. */
    STANDARD,
    /** X needs exactly five and has {@link Forbidden} moves. O wins with five or more. */
    RENJU;

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean isTwist() {
        return false;
    }

    @Override
    public Rules usualBoard() {
        return this == FREESTYLE ? Rules.of(3, 3) : Rules.of(15, 15);
    }

    /** Renju is five in a row only. */
    @Override
    public boolean fits(Rules rules) {
        return this != RENJU || rules.winLength() == Renju.FIVE;
    }

    /** Whether a run that is longer than the win length wins for a side. */
    public boolean overlineWins(Mark mark) {
        return this == FREESTYLE || (this == RENJU && mark == Mark.O);
    }

    @Override
    public Set<Cell> linesThrough(Board board, Cell cell) {
        int winLength = board.rules().winLength();
        boolean overlineWins = overlineWins(requireNonNull(board.at(cell)));
        return Runs.through(board, cell, length -> length == winLength || (length > winLength && overlineWins));
    }

    @Override
    public Optional<Illegal> whyIllegal(Board board, Cell cell) {
        return forbidden(board, cell).isPresent() ? Optional.of(Illegal.FORBIDDEN) : Rule.super.whyIllegal(board, cell);
    }

    /** Whether a side may let its turn go by with this many marks on the board: in renju, after the first three moves. */
    public boolean allowsPass(int marks) {
        return this == RENJU && marks >= Renju.MOVES_WITHOUT_PASS;
    }

    /** Whether some moves may be forbidden to a side. */
    public boolean restricts(Mark mark) {
        return this == RENJU && mark == Mark.X;
    }

    Optional<Forbidden> forbidden(Board board, Cell cell) {
        return restricts(board.toMove()) && board.isFree(cell) ? new Renju(board).judge(cell) : Optional.empty();
    }
}
