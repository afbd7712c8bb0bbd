package tictactoe.lib.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Weights;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Set-up positions with any numbers of marks and either side to move, full of overlines and forbidden cells. */
public final class Crowded {
    private Crowded() {}

    /** An unfinished position with this number of empty cells, in which a line can seldom be completed at once. */
    public static Board board(Rules rules, Variant variant, int empty, Random random) {
        Position position = new Position(rules, variant, Weights.SHIPPED);
        while (true) {
            Map<Cell, Mark> marks = scatter(position, rules.cellCount() - empty, random);
            Mark mover = random.nextBoolean() ? Mark.X : Mark.O;
            Board board = Board.setUp(rules, variant, marks, mover);
            if (!board.outcome().isOver() && marks.size() == rules.cellCount() - empty) {
                return board;
            }
        }
    }

    /** Mostly blocks a four at once. It may stop short, where a cell would complete a line of either side. */
    private static Map<Cell, Mark> scatter(Position position, int count, Random random) {
        Map<Cell, Mark> marks = new HashMap<>();
        position.undoTo(0);
        List<Cell> cells = new ArrayList<>(position.rules().cells());
        Collections.shuffle(cells, random);
        double shareOfX = 0.4 + 0.6 * random.nextDouble();
        while (marks.size() < count && !cells.isEmpty()) {
            int five = Math.max(
                    position.threats().first(0, Threat.FIVE), position.threats().first(1, Threat.FIVE));
            Cell cell = five >= 0 && cells.contains(Grid.cell(five)) ? Grid.cell(five) : cells.get(0);
            cells.remove(cell);
            int number = Grid.number(cell);
            int side = random.nextDouble() < shareOfX ? 0 : 1;
            side ^= position.threat(side, number) == Threat.FIVE ? 1 : 0;
            if (position.threat(side, number) < Threat.FIVE) {
                marks.put(cell, Mark.values()[side]);
                position.place(number, side);
            }
        }
        return marks;
    }
}
