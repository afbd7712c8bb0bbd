package tictactoe.lib.engine;

import java.util.List;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * Level 3: answers an open three, and otherwise only blocks, beside the opponent's marks and away from its own. If it
 * built lines too, it would beat {@code easy} every time.
 *
 * @param range of its {@link Heuristics#focus}
 * @param margin how much more {@link Heuristics#lineScore} for its own lines a move may have than the lowest
 */
record BlockingPlayer(int range, int margin) {
    Cell move(Board board, SplitMix64 rng) {
        Heuristics heuristics = new Heuristics(board);
        return heuristics.obviousMove(rng).orElseGet(() -> {
            List<Cell> theirForks = heuristics.forks(heuristics.mover().opponent());
            return rng.pick(theirForks.isEmpty() ? blocks(heuristics) : theirForks);
        });
    }

    private List<Cell> blocks(Heuristics heuristics) {
        Mark opponent = heuristics.mover().opponent();
        List<Cell> moves = List.copyOf(heuristics.replies().keySet());
        moves = Heuristics.preferring(moves, heuristics.focus(moves, range));
        moves = Heuristics.preferring(moves, cell -> heuristics.lineScore(opponent, cell) > 0);
        moves = Heuristics.preferring(moves, cell -> heuristics.isBeside(cell, opponent));
        return Heuristics.best(moves, cell -> -heuristics.lineScore(heuristics.mover(), cell), margin);
    }
}
