package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * The part of the board that a player is looking at. A person looks where the last moves fell, but a level may not
 * depend on the order of the moves. So it looks where the opponent has most to gain: a line that nobody has answered
 * yet is usually the newest.
 *
 * @param range in rows and columns from the centre
 */
record Attention(Cell centre, int range) {
    /** Centred on one of the given moves: of equals, the first. */
    static Attention of(Glance glance, List<Cell> moves, int range) {
        Mark opponent = glance.mover().opponent();
        return new Attention(
                Glance.best(moves, cell -> glance.promise(opponent, cell), 0).get(0), range);
    }

    boolean covers(Cell cell) {
        return Math.abs(cell.row() - centre.row()) <= range && Math.abs(cell.column() - centre.column()) <= range;
    }
}
