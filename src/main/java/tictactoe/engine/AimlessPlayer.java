package tictactoe.engine;

import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** Wins, blocks, or else plays next to any mark. A seed's games at {@code easy} are promised to stay the same. */
final class AimlessPlayer {
    private AimlessPlayer() {}

    static Cell move(Board board, Dice dice) {
        Glance glance = new Glance(board);
        return glance.obviousMove(dice)
                .orElseGet(() -> dice.pick(Glance.preferring(
                        board.legalCells(), cell -> glance.isBeside(cell, Mark.X) || glance.isBeside(cell, Mark.O))));
    }
}
