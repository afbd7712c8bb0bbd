package tictactoe.match;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.game.LevelPlayer;
import tictactoe.game.Player;
import tictactoe.game.PlayerException;
import tictactoe.game.PlayerException.Kind;
import tictactoe.game.Swap2;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Lets two players play one game after another. */
record Referee(Player a, Player b) {
    Player player(Side side) {
        return side == Side.A ? a : b;
    }

    MatchGame play(int number, MatchConfig config) throws LaunchException, InterruptedException {
        Map<Side, Long> slowest = new EnumMap<>(Side.class);
        Game game = config.opening(number, a instanceof LevelPlayer && b instanceof LevelPlayer);
        Swap2 swap2 = config.swap2();
        Mark asked = Mark.X;
        try {
            // Both get ready first, so that one's start-up takes no processor time from the other's move.
            for (Mark mark : Mark.values()) {
                asked = mark;
                prepare(Side.playing(asked, number, false), game);
            }
            while (!game.isOver()) {
                if (game.mustPass()) {
                    // The protocol has no pass, so a program is not asked.
                    game = game.after(Cell.PASS);
                    continue;
                }
                asked = game.board().toMove();
                Side side = Side.playing(asked, number, swap2.isSwapped(game));
                prepare(side, game);
                long start = System.nanoTime();
                List<Cell> stones = swap2.isUnderWay(game)
                        ? player(side).swap2(game, config.seed(), number)
                        : List.of(player(side).move(game, config.seed(), number));
                if (Thread.interrupted()) {
                    throw new InterruptedException("The search was cut short");
                }
                slowest.merge(side, (System.nanoTime() - start) / 1_000_000, Math::max);
                Optional<Swap2.Choice> choice = Swap2.Choice.of(swap2.stage(game), stones);
                swap2 = choice.isPresent() ? swap2.choose(game, choice.get()) : swap2;
                for (Cell stone : stones) {
                    game = game.after(stone);
                }
            }
            return new MatchGame(number, game, swap2, Optional.empty(), slowest);
        } catch (PlayerException failure) {
            return new MatchGame(number, game.resign(asked), swap2, Optional.of(failure), slowest);
        }
    }

    /** A program that cannot even start would forfeit every game in the same way, so it stops the match. */
    private void prepare(Side side, Game game) throws PlayerException, LaunchException, InterruptedException {
        try {
            player(side).prepare(game);
        } catch (PlayerException failure) {
            if (failure.kind() == Kind.NOT_STARTED || failure.kind() == Kind.ENDED) {
                throw new LaunchException(side, failure);
            }
            throw failure;
        }
    }
}
