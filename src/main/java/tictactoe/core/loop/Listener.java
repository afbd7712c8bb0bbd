package tictactoe.core.loop;

import java.util.List;
import java.util.function.Consumer;
import tictactoe.core.board.CellReading;
import tictactoe.core.game.Move;
import tictactoe.core.game.Result;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.rules.Game;

/** Hears what happens at the table and in its own session, on the loop's thread, before the next drawing. */
public interface Listener {
    /** Its session has all of its commands, and is about to be drawn for the first time. */
    default void joined() {}

    /** A round is to replace the one in play, unless this throws a {@link PostponedException}. */
    default void roundProposed(Round next) {}

    /** A round is about to replace the one in play, and may still be changed. */
    default void roundStarting(Round next) {}

    default void roundStarted() {}

    /** A move was played in the round in play. */
    default void moved(Move move) {}

    /** A move that was taken back is on the board again. */
    default void redone(Move move) {
        moved(move);
    }

    default void tookBack(Game before) {}

    /** The round in play has other seats, names or another computer. */
    default void playersChanged() {}

    /** Once after each event that started the round in play or changed anything in it. */
    default void roundChanged(Round round) {}

    default void finished(Round round, Result result) {}

    default void resultTakenBack(Round round, Result result) {}

    /** A guest's terminal has been closed, and is no longer at the table. */
    default void guestLeft(Session guest) {}

    /** Its own player is about to be asked for a line. */
    default void awaitingInput() {}

    /** Its own player has typed a cell, which may have been refused. */
    default void cellTyped(CellReading.Found cell) {}

    default void commandRun(Command command) {}

    /** Its own player has chosen the session's language. */
    default void languageChosen() {}

    /** Its own player has named two people. */
    default void namesChosen(List<String> names) {}

    /**
     * The run ends, however it does. The terminals are closed, so last words go to {@code out}.
     *
     * @throws CommandException if something stays undone, which fails the run
     */
    default void exiting(Consumer<String> out) throws CommandException {}
}
