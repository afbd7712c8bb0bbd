package tictactoe.game;

import java.util.List;
import tictactoe.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One of the computer's levels as a player. */
public record LevelPlayer(Level level) implements Player {
    @Override
    public String name() {
        return level.id();
    }

    @Override
    public Cell move(Game game, long seed, int round) {
        return level.move(game.board(), seed, round);
    }

    @Override
    public List<Cell> swap2(Game game, long seed, int round) {
        return level.swap2(game.board(), seed, round);
    }
}
