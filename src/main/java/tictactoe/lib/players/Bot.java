package tictactoe.lib.players;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.core.game.Move;
import tictactoe.core.game.Turn;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** A player as the Gomocup protocol sees one: a level, the engine on a clock, or another program. For one thread at a time. */
public interface Bot extends AutoCloseable {
    String name();

    /** Does what must come before a move in this game, for a caller that times the move alone. */
    default void prepare(Game game) throws PlayerException, InterruptedException {}

    /**
     * A free cell, or {@link Cell#PASS} where the rule allows it, in any unfinished game that has a legal cell. The game
     * need not follow from that of the last call. When the thread is
     * interrupted, a search returns its best move so far and leaves the flag set, and a wait for a program throws.
     *
     * @param seed with {@code round}, decides a level's random choices
     */
    Cell move(Game game, long seed, int round) throws PlayerException, InterruptedException;

    /**
     * Its turn in a {@link Swap2} opening of 0, 3 or 5 stones: the stones that it adds, in order. None takes X, one
     * keeps O, and two hand the choice back.
     */
    List<Cell> swap2(Game game, long seed, int round) throws PlayerException, InterruptedException;

    /** Its {@link #move} or its {@link #swap2} answer, whichever the turn asks for. */
    default List<Move> answer(Turn turn) throws PlayerException, InterruptedException {
        Swap2.Stage stage = Swap2.stage(turn);
        if (stage == Swap2.Stage.SETTLED) {
            return List.of(Move.in(turn.game(), move(turn.game(), turn.seed(), turn.round())));
        }
        List<Cell> stones = swap2(turn.game(), turn.seed(), turn.round());
        return Stream.<Move>concat(
                        Swap2.Choice.of(stage, stones).stream(), stones.stream().map(Move::of))
                .toList();
    }

    @Override
    default void close() {}
}
