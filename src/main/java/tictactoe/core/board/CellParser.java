package tictactoe.core.board;

import java.util.ArrayList;
import java.util.List;
import tictactoe.core.board.CellReading.Found;
import tictactoe.core.board.CellReading.Problem;
import tictactoe.core.text.ChineseNumbers;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Picks the numbers, and a leading column letter, out of one folded line. */
final class CellParser {
    private static final String SEPARATORS = " ,;.:/\\|_+*×<>\"'`、。·・،؛第";
    private static final int OFF_EVERY_BOARD = 10_000;

    private final String text;
    private final List<Integer> numbers = new ArrayList<>();
    private int digits;
    private int columnLetter;
    private boolean runTogether;
    /** The Chinese words for row and column, in the order in which they came. */
    private String labels = "";

    CellParser(String text) {
        this.text = text;
    }

    CellReading read(Rules rules) {
        if (!scan() || (numbers.isEmpty() && !runTogether)) {
            return Problem.NOT_NUMBERS;
        }
        if (runTogether) {
            return Problem.NEEDS_SEPARATOR;
        }
        int first = numbers.get(0);
        if (numbers.size() > (columnLetter > 0 ? 1 : 2)) {
            return Problem.TOO_MANY_NUMBERS;
        }
        if (columnLetter > 0) {
            return labels.isEmpty() || labels.equals("列行") ? found(first, columnLetter) : Problem.NOT_NUMBERS;
        }
        return numbers.size() == 2 ? pair(first, numbers.get(1)) : single(first, rules);
    }

    /** The row comes first, unless the words for row and column say otherwise. */
    private CellReading pair(int first, int second) {
        return switch (labels) {
            case "", "行列" -> found(first, second);
            case "列行" -> found(second, first);
            default -> Problem.NOT_NUMBERS;
        };
    }

    private CellReading single(int number, Rules rules) {
        if (Math.abs(number) == OFF_EVERY_BOARD) {
            return found(number, number);
        }
        if (digits < 2 || !labels.isEmpty()) {
            return Problem.ONE_NUMBER;
        }
        if (rules.longerSide() > 9) {
            return Problem.NEEDS_SEPARATOR;
        }
        return digits == 2 ? found(number / 10, number % 10) : Problem.ONE_NUMBER;
    }

    private Found found(int row, int column) {
        return new Found(new Cell(row, column), columnLetter > 0);
    }

    /** False if the text holds something that belongs in no cell. */
    private boolean scan() {
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (isDigit(at)) {
                at = readNumber(at) - 1;
            } else if (isLetter(at) && columnLetter == 0 && numbers.isEmpty()) {
                columnLetter = character - 'a' + 1;
            } else if (ChineseNumbers.isNumeral(character)) {
                at = readNumerals(at) - 1;
            } else if ("行排列".indexOf(character) >= 0 && labels.length() < 2) {
                labels += character == '列' ? "列" : "行";
            } else if (character != '-' && SEPARATORS.indexOf(character) < 0 && !isBracket(character)) {
                return false;
            }
        }
        return true;
    }

    private int readNumerals(int start) {
        int end = start;
        while (end < text.length() && ChineseNumbers.isNumeral(text.charAt(end))) {
            end++;
        }
        List<Integer> read = ChineseNumbers.read(text.substring(start, end));
        runTogether |= read.isEmpty();
        numbers.addAll(read);
        return end;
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
