package tictactoe.notation.sgf;

import tictactoe.notation.sgf.SgfException.Problem;

/** One value of a property on the main line, with its place in the file. */
record SgfValue(String name, String text, int line, int column) {
    private static final int QUOTED_LENGTH = 24;

    SgfException refuse(Problem problem) {
        String quoted = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return new SgfException(problem, line, column, name + "[" + quoted + "]");
    }

    long number(long min, long max) throws SgfException {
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
