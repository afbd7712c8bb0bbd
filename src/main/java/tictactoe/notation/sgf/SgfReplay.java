package tictactoe.notation.sgf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.notation.sgf.SgfException.Problem;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Turns the moves and setup stones of a main line into a game that the rules allow. */
final class SgfReplay {
    private static final Set<String> SETUP = Set.of("AB", "AW", "AE");

    private final Rules rules;
    /** What stands on the board up to the last setup property, in the order of the file. */
    private final Map<Cell, Mark> stones = new LinkedHashMap<>();

    private SgfReplay(Rules rules) {
        this.rules = rules;
    }

    static boolean isSetup(SgfValue value) {
        return SETUP.contains(value.name());
    }

    /** Some programs end a record with a pass. One in mid-game shows as a move out of turn. */
    static boolean isPass(SgfValue value) {
        return (value.name().equals("B") || value.name().equals("W"))
                && value.text().isEmpty();
    }

    /** Takes the values of B, W, AB, AW and AE. */
    static Game replay(Rules rules, List<SgfValue> values) throws SgfException {
        int afterSetup = values.size();
        while (afterSetup > 0 && !isSetup(values.get(afterSetup - 1))) {
            afterSetup--;
        }
        SgfReplay replay = new SgfReplay(rules);
        for (SgfValue value : values.subList(0, afterSetup)) {
            replay.place(value);
        }
        Game game = afterSetup == 0 ? Game.start(rules) : replay.reachStones(values.get(afterSetup - 1));
        for (SgfValue move : values.subList(afterSetup, values.size())) {
            game = replay.play(game, move);
        }
        return game;
    }

    private Game play(Game game, SgfValue move) throws SgfException {
        if (game.isOver()) {
            throw move.refuse(Problem.AFTER_END);
        }
        Cell cell = point(move, move.text());
        if (!game.board().isFree(cell)) {
            throw move.refuse(Problem.TAKEN);
        }
        if (markOf(move) != game.board().toMove()) {
            throw move.refuse(Problem.OUT_OF_TURN);
        }
        return game.play(cell);
    }

    private void place(SgfValue value) throws SgfException {
        if (!isSetup(value)) {
            if (stones.put(point(value, value.text()), markOf(value)) != null) {
                throw value.refuse(Problem.TAKEN);
            }
            return;
        }
        int colon = value.text().indexOf(':');
        Cell from = point(value, colon < 0 ? value.text() : value.text().substring(0, colon));
        Cell to = point(value, value.text().substring(colon + 1));
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            for (int column = Math.min(from.column(), to.column());
                    column <= Math.max(from.column(), to.column());
                    column++) {
                if (value.name().equals("AE")) {
                    stones.remove(new Cell(row, column));
                } else {
                    stones.put(new Cell(row, column), markOf(value));
                }
            }
        }
    }

    /** Finds an order of moves for the stones. If they hold a line, only some stones can have come last. */
    private Game reachStones(SgfValue lastSetup) throws SgfException {
        List<Cell> crosses = cellsOf(Mark.X);
        List<Cell> noughts = cellsOf(Mark.O);
        int lead = crosses.size() - noughts.size();
        if (lead != 0 && lead != 1) {
            throw new SgfException(
                    Problem.SETUP_COUNT,
                    lastSetup.line(),
                    lastSetup.column(),
                    crosses.size() + " X, " + noughts.size() + " O");
        }
        List<Cell> lastMover = lead == 1 ? crosses : noughts;
        for (int attempt = 0; attempt <= lastMover.size(); attempt++) {
            Game game = Game.start(rules);
            for (int move = 0; move < stones.size() && !game.isOver(); move++) {
                game = game.play((move % 2 == 0 ? crosses : noughts).get(move / 2));
            }
            if (game.board().markCount() == stones.size()) {
                return game;
            }
            Collections.rotate(lastMover, 1);
        }
        throw lastSetup.refuse(Problem.SETUP_LINE);
    }

    private List<Cell> cellsOf(Mark mark) {
        List<Cell> cells = new ArrayList<>(stones.keySet());
        cells.removeIf(cell -> stones.get(cell) != mark);
        return cells;
    }

    private Cell point(SgfValue value, String letters) throws SgfException {
        if (letters.length() != 2 || !Character.isLetter(letters.charAt(0)) || !Character.isLetter(letters.charAt(1))) {
            throw value.refuse(Problem.BAD_VALUE);
        }
        Cell cell = new Cell(letters.charAt(1) - 'a' + 1, letters.charAt(0) - 'a' + 1);
        if (!rules.contains(cell)) {
            throw value.refuse(Problem.OFF_BOARD);
        }
        return cell;
    }

    private static Mark markOf(SgfValue value) {
        return value.name().endsWith("B") ? Mark.X : Mark.O;
    }
}
