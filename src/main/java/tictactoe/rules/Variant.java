package tictactoe.rules;

import java.util.Locale;
import java.util.Optional;

/** Which runs win, and which moves are forbidden. Tic-tac-toe is {@link #FREESTYLE}. */
public enum Variant {
    /** The win length or more wins. */
    FREESTYLE,
    /** Exactly the win length wins. A longer run is legal, and wins nothing. */
    STANDARD,
    /** X needs exactly five and has {@link Forbidden} moves. O wins with five or more. */
    RENJU;

    /** The name that a player types. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Renju is five in a row only. */
    public boolean fits(Rules rules) {
        return this != RENJU || rules.winLength() == Renju.FIVE;
    }

    /** Whether a run that is longer than the win length wins for a side. */
    public boolean overlineWins(Mark mark) {
        return this == FREESTYLE || (this == RENJU && mark == Mark.O);
    }

    boolean wins(Mark mark, int run, Rules rules) {
        return run == rules.winLength() || (run > rules.winLength() && overlineWins(mark));
    }

    /** Whether some moves may be forbidden to a side. */
    public boolean restricts(Mark mark) {
        return this == RENJU && mark == Mark.X;
    }

    Optional<Forbidden> forbidden(Board board, Cell cell) {
        return restricts(board.toMove()) && board.isFree(cell) ? new Renju(board).judge(cell) : Optional.empty();
    }
}
