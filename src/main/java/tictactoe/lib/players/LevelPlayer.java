package tictactoe.lib.players;

import java.util.List;
import tictactoe.core.game.Move;
import tictactoe.core.game.Player;
import tictactoe.core.game.Round;
import tictactoe.core.game.Turn;
import tictactoe.core.text.Language;
import tictactoe.core.text.Words;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One of the computer's levels, in a round or in a match. */
public record LevelPlayer(Level level) implements Player, Bot {
    /** The level that has the computer's seat, or that would take over from whoever has. */
    public static Level levelOf(Round round) {
        return Level.of(round.computer().strength());
    }

    @Override
    public String name() {
        return level.id();
    }

    @Override
    public String name(Language language) {
        return level.hasName()
                ? Words.of("levels.word", level, language)
                : language.text("levels.number", level.number());
    }

    @Override
    public int strength() {
        return level.number();
    }

    @Override
    public Player substitute() {
        return new LevelPlayer(level.compareTo(Level.MEDIUM) > 0 ? Level.MEDIUM : Level.RANDOM);
    }

    @Override
    public List<Move> moves(Turn turn) throws PlayerException, InterruptedException {
        if (!Swap2.isHalfDone(turn)) {
            return answer(turn);
        }
        return level.balancingStones(turn.game().board(), turn.seed(), turn.round()).stream()
                .map(Move::of)
                .toList();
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
