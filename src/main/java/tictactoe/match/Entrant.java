package tictactoe.match;

import tictactoe.engine.Level;

/** One side of a match. */
public sealed interface Entrant {
    /** One of the computer's levels. */
    record OfLevel(Level level) implements Entrant {}

    /** A command line that starts a program which speaks the Gomocup protocol. */
    record OfCommand(String command) implements Entrant {}
}
