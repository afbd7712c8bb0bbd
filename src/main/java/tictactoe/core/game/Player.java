package tictactoe.core.game;

import java.util.List;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;

/** Whatever moves without a person. It is asked on another thread than the loop's, one turn at a time. */
public interface Player {
    String name(Language language);

    /** Its place among the computer's players, from 1 for the weakest. A game counts under the weakest that moved. */
    int strength();

    /**
     * What it does with its turn: one move, unless the {@link TurnOrder} gives it more steps in a row. When the thread is
     * interrupted, it returns or throws soon.
     *
     * @throws CommandException if it cannot go on playing
     */
    List<Move> moves(Turn turn) throws CommandException, InterruptedException;

    /** Who takes over when it fails, or runs out of memory. */
    Player substitute();

    /** The most that a game counts for once it has been asked to move. */
    default Eligibility eligibility() {
        return Eligibility.UNAIDED;
    }
}
