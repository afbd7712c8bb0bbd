package tictactoe.session;

import tictactoe.rules.Cell;
import tictactoe.rules.Forbidden;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Something that an action brought about. */
public sealed interface Event {
    /** A round begins, or is taken up from a file. */
    record Started(Round round) implements Event {}

    /** The game's last move has just been played. */
    record Played(Game game, boolean byPerson) implements Event {}

    record Finished(Round round) implements Event {}

    record LevelSet(Round round) implements Event {}

    /** The game went back from {@code before} to {@code game}. */
    record TookBack(Game before, Game game) implements Event {}

    record OffBoard(Rules rules) implements Event {}

    record Taken(Cell cell, Mark holder) implements Event {}

    record Barred(Cell cell, Forbidden kind) implements Event {}

    enum Refusal implements Event {
        GAME_OVER,
        NOTHING_TO_UNDO,
        NOTHING_TO_REDO
    }
}
