package tictactoe.notation;

import java.util.ArrayList;
import java.util.List;
import tictactoe.notation.CellText.Found;
import tictactoe.notation.CellText.Problem;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Picks the numbers, and a leading column letter, out of one folded line. */
final class CellScanner {
    private static final String SEPARATORS = " ,;.:/\\|_+*×<>\"'`、。·・،؛";
    private static final int OFF_EVERY_BOARD = 10_000;

    private final String text;
    private final List<Integer> numbers = new ArrayList<>();
    private int digits;
    private int columnLetter;

    CellScanner(String text) {
        this.text = text;
    }

    CellText read(Rules rules) {
        if (!scan() || numbers.isEmpty()) {
            return Problem.NOT_NUMBERS;
        }
        int first = numbers.get(0);
        if (numbers.size() > (columnLetter > 0 ? 1 : 2)) {
            return Problem.TOO_MANY_NUMBERS;
        }
        if (columnLetter > 0) {
            return new Found(new Cell(first, columnLetter));
        }
        if (numbers.size() == 2) {
            return new Found(new Cell(first, numbers.get(1)));
        }
        if (Math.abs(first) == OFF_EVERY_BOARD) {
            return new Found(new Cell(first, first));
        }
        if (rules.longerSide() > 9) {
            return digits > 1 ? Problem.NEEDS_SEPARATOR : Problem.ONE_NUMBER;
        }
        return digits == 2 ? new Found(new Cell(first / 10, first % 10)) : Problem.ONE_NUMBER;
    }

    /** False if the text holds something that belongs in no cell. */
    private boolean scan() {
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (isDigit(at)) {
                at = readNumber(at) - 1;
            } else if (isLetter(at) && columnLetter == 0 && numbers.isEmpty()) {
                columnLetter = character - 'a' + 1;
            } else if (character != '-' && SEPARATORS.indexOf(character) < 0 && !isBracket(character)) {
                return false;
            }
        }
        return true;
    }

    /** Returns where the number ends. A dash is a minus sign in {@code 2 -3}, and a separator in {@code 2-3}. */
    private int readNumber(int start) {
        int value = 0;
        int end = start;
        while (isDigit(end)) {
            value = Math.min(OFF_EVERY_BOARD, 10 * value + text.charAt(end++) - '0');
        }
        boolean negative = text.startsWith("-", start - 1) && !isDigit(start - 2) && !isLetter(start - 2);
        numbers.add(negative ? -value : value);
        digits = end - start;
        return end;
    }

    private boolean isDigit(int at) {
        return isBetween(at, '0', '9');
    }

    private boolean isLetter(int at) {
        return isBetween(at, 'a', 'z');
    }

    private boolean isBetween(int at, char low, char high) {
        return at >= 0 && at < text.length() && text.charAt(at) >= low && text.charAt(at) <= high;
    }

    private static boolean isBracket(char character) {
        int type = Character.getType(character);
        return type == Character.START_PUNCTUATION
                || type == Character.END_PUNCTUATION
                || type == Character.INITIAL_QUOTE_PUNCTUATION
                || type == Character.FINAL_QUOTE_PUNCTUATION;
    }
}
