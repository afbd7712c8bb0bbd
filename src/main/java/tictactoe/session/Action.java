package tictactoe.session;

import tictactoe.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** A change that a player or the computer asks for. */
public sealed interface Action {
    record Play(Cell cell) implements Action {}

    record Load(Round round) implements Action {}

    /** Sets the round aside for a position that does not count, in which a person plays the side to move. */
    record Practise(Game game) implements Action {}

    record SetLevel(Level level) implements Action {}

    /** So many undos, or as many as there are. */
    record TakeBack(int times) implements Action {}

    enum Simple implements Action {
        UNDO,
        REDO,
        RESIGN,
        NEW_ROUND
    }
}
