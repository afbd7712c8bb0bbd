package tictactoe.session;

import tictactoe.engine.Level;
import tictactoe.rules.Cell;

/** A change that a player or the computer asks for. */
public sealed interface Action {
    record Play(Cell cell) implements Action {}

    record Load(Round round) implements Action {}

    record SetLevel(Level level) implements Action {}

    enum Simple implements Action {
        UNDO,
        REDO,
        RESIGN,
        NEW_ROUND
    }
}
