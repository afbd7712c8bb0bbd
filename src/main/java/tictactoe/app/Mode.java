package tictactoe.app;

import java.util.List;
import tictactoe.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;

/**
 * What the player is doing: playing, solving a puzzle, stepping through a game or answering a question. Modes stand on
 * a stack. The top one is drawn and gets the input, and leaving it returns to the one below.
 */
public interface Mode {
    Round round();

    /** The position on show, which is the one that commands act on. */
    default Game game() {
        return round().game();
    }

    Screen screen();

    /** They hide commands of the same name below. Typing one in a mode above this one returns here first. */
    default List<Command> commands() {
        return List.of();
    }

    /** Does what needs no input, such as the computer's move. False if it is the player's turn. */
    default boolean takeTurn() {
        return false;
    }

    /** Sees all input first. False leaves a line to be read as a move or a command. */
    boolean handle(Input input);

    /** Takes one move, or a pasted list of them for both sides in turn. All are legal in {@link #game}. */
    default void play(List<Cell> cells) {}

    /** Runs when the mode leaves the stack, however it does. */
    default void close() {}
}
