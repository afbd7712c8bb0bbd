package tictactoe.match;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.gomocup.ProgramFailure;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Lets two players play one game after another. */
record Referee(Player a, Player b) {
    Player player(Side side) {
        return side == Side.A ? a : b;
    }

    Played play(int number, Game opening) throws InterruptedException {
        Map<Side, Duration> slowest = new EnumMap<>(Side.class);
        Game game = opening;
        Mark asked = Mark.X;
        try {
            // Both get ready first, so that one's start-up takes no processor time from the other's move.
            for (Mark mark : Mark.values()) {
                asked = mark;
                player(Side.playing(asked, number)).prepare(game);
            }
            while (!game.isOver()) {
                asked = game.board().toMove();
                Side side = Side.playing(asked, number);
                player(side).prepare(game);
                long start = System.nanoTime();
                Cell cell = player(side).move(game, number);
                slowest.merge(side, Duration.ofNanos(System.nanoTime() - start), Tally::longer);
                game = game.play(cell);
            }
            return new Played(number, game, Optional.empty(), slowest);
        } catch (ProgramFailure failure) {
            return new Played(number, game.resign(asked), Optional.of(failure), slowest);
        }
    }
}
