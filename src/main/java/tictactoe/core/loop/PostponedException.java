package tictactoe.core.loop;

import tictactoe.core.text.CommandException;

/** Stops an action that has changed nothing yet, so that it can be run again later from its start. */
public final class PostponedException extends RuntimeException {
    /** Takes the action that was stopped. */
    public interface Keeper {
        void keep(Command.Action action) throws CommandException;
    }

    final Keeper keeper;

    public PostponedException(Keeper keeper) {
        this.keeper = keeper;
    }
}
