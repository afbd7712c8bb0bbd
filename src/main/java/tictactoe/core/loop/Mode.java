package tictactoe.core.loop;

import java.util.List;
import tictactoe.core.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * What the player is doing, such as playing or answering a question. Modes stand on a stack. The top one is drawn and
 * gets the input, and leaving it returns to the one below.
 */
public interface Mode {
    Round round();

    /** The position on show, which is the one that commands act on. */
    default Game game() {
        return round().game();
    }

    /** Whether its round has nothing to do with those below it, so that help with it is none with them. */
    default boolean isSeparateGame() {
        return false;
    }

    String prompt();

    /** They hide commands of the same name below. Typing one in a mode above this one returns here first. */
    default List<Command> commands() {
        return List.of();
    }

    /** False while it has a {@link #takeTurn turn to take}. */
    default boolean awaitsInput() {
        return true;
    }

    /** Does what needs no input, such as the computer's move. */
    default void takeTurn() {}

    /** Sees all input first. False leaves a line to be read as a move or a command. */
    boolean handle(Input input);

    /** Whether Esc is an answer even under scrolling lines, where it comes as a line of that one character. */
    default boolean takesEscape() {
        return false;
    }

    /** Takes one move, or a pasted list of them for both sides in turn. All are legal in {@link #game}. */
    default void play(List<Cell> cells) {}

    /** Runs when the mode leaves the stack, unless the run ends. */
    default void close() {}
}
