package tictactoe.lib.format.sgf;

import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.SourceSpan;

/** One value of a property, with its place in the file. */
record SgfValue(String name, String text, int line, int column) {
    SourceSpan span() {
        return new SourceSpan(name + "[" + text + "]", line, column);
    }

    InvalidFileException refuse(Problem problem) {
        return span().refuse(problem);
    }

    long number(long min, long max) throws InvalidFileException {
        try {
            long number = Long.parseLong(text);
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            throw refuse(Problem.BAD_VALUE);
        }
        throw refuse(Problem.BAD_VALUE);
    }
}
