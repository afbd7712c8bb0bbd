package tictactoe.engine;

import java.util.List;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * The beginner who has learnt to answer an open three, and now thinks of nothing but blocking. It leans on the
 * opponent's newest marks, where its own are fewest. If it built lines too, it would beat {@code easy} every time.
 *
 * @param range of its {@link Attention}
 * @param slack how much more {@link Glance#promise} for its own lines a move may have than the one with the least
 */
record BlockingPlayer(int range, int slack) {
    Cell move(Board board, Dice dice) {
        Glance glance = new Glance(board);
        return glance.obviousMove(dice).orElseGet(() -> {
            List<Cell> dangers = glance.forks(glance.mover().opponent());
            return dice.pick(dangers.isEmpty() ? blocks(glance) : dangers);
        });
    }

    private List<Cell> blocks(Glance glance) {
        Mark opponent = glance.mover().opponent();
        List<Cell> moves = List.copyOf(glance.replies().keySet());
        moves = Glance.preferring(moves, Attention.of(glance, moves, range)::covers);
        moves = Glance.preferring(moves, cell -> glance.promise(opponent, cell) > 0);
        moves = Glance.preferring(moves, cell -> glance.isBeside(cell, opponent));
        return Glance.best(moves, cell -> -glance.promise(glance.mover(), cell), slack);
    }
}
