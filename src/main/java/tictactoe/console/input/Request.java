package tictactoe.console.input;

import tictactoe.rules.Cell;

/** What a typed line asks for. */
public sealed interface Request {
    record Move(Cell cell) implements Request {}

    /** A command, and the rest of its line as typed. */
    record Order(Command command, String argument) implements Request {}

    /** A line that asks for nothing that we know, with the answer to give. */
    record Unclear(String answer) implements Request {}

    record Blank() implements Request {}
}
