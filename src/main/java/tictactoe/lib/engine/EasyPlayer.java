package tictactoe.lib.engine;

import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * Level 2: wins, blocks, or else plays next to any mark. A seed's games at {@code easy} are promised to stay the same.
 */
final class EasyPlayer {
    private EasyPlayer() {}

    static Cell move(Board board, SplitMix64 rng) {
        Heuristics heuristics = new Heuristics(board);
        return heuristics
                .obviousMove(rng)
                .orElseGet(() -> rng.pick(Heuristics.preferring(
                        board.legalCells(),
                        cell -> heuristics.isBeside(cell, Mark.X) || heuristics.isBeside(cell, Mark.O))));
    }
}
