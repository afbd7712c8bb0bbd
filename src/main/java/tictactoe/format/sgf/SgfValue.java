package tictactoe.format.sgf;

import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Quote;

/** One value of a property on the main line, with its place in the file. */
record SgfValue(String name, String text, int line, int column) {
    Quote quote() {
        return new Quote(name + "[" + text + "]", line, column);
    }

    BadFile refuse(Problem problem) {
        return quote().refuse(problem);
    }

    long number(long min, long max) throws BadFile {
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
