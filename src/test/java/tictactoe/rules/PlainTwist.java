package tictactoe.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The four twists as the manual words them, on a grid of characters, with no code in common with the game. */
public final class PlainTwist {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final String rule;
    private final Rules rules;
    private final List<Cell> moves;

    public PlainTwist(String rule, Rules rules, List<Cell> moves) {
        this.rule = rule;
        this.rules = rules;
        this.moves = moves;
    }

    public char at(int row, int column) {
        int index = moves.lastIndexOf(new Cell(row, column));
        boolean vanished = rule.equals("vanishing") && index < moves.size() - 6;
        return index < 0 || vanished ? '.' : "XO".charAt(index % 2);
    }

    public List<Cell> legal() {
        List<Cell> legal = new ArrayList<>(rules.cells());
        legal.removeIf(cell -> at(cell.row(), cell.column()) != '.');
        if (rule.equals("gravity")) {
            legal.removeIf(cell -> cell.row() < rules.rows() && at(cell.row() + 1, cell.column()) == '.');
        }
        if (rule.equals("ultimate") && !moves.isEmpty()) {
            legal.removeIf(cell -> owner((cell.row() + 2) / 3, (cell.column() + 2) / 3) != '.');
            Cell last = moves.get(moves.size() - 1);
            List<Cell> sent = new ArrayList<>(legal);
            sent.removeIf(cell ->
                    (cell.row() - 1) / 3 != (last.row() - 1) % 3 || (cell.column() - 1) / 3 != (last.column() - 1) % 3);
            return sent.isEmpty() ? legal : sent;
        }
        return legal;
    }

    public Outcome outcome() {
        char line = rule.equals("ultimate") ? line(Rules.of(3, 3), this::owner) : line(rules, this::at);
        if (line != '.') {
            return (line == 'X') != rule.equals("misere") ? Outcome.X_WINS : Outcome.O_WINS;
        }
        return legal().isEmpty() || (rule.equals("vanishing") && moves.size() == 50) ? Outcome.DRAW : Outcome.IN_PLAY;
    }

    private char owner(int row, int column) {
        return line(Rules.of(3, 3), (down, across) -> at(3 * row - 3 + down, 3 * column - 3 + across));
    }

    private static char line(Rules size, BiFunction<Integer, Integer, Character> grid) {
        for (Cell start : size.cells()) {
            char mark = grid.apply(start.row(), start.column());
            for (int[] step : STEPS) {
                int length = 0;
                for (Cell cell = start;
                        size.contains(cell) && mark != '.' && grid.apply(cell.row(), cell.column()) == mark;
                        cell = new Cell(cell.row() + step[0], cell.column() + step[1])) {
                    length++;
                }
                if (length >= size.winLength()) {
                    return mark;
                }
            }
        }
        return '.';
    }
}
