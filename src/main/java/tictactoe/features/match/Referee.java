package tictactoe.features.match;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.Move;
import tictactoe.core.game.Turn;
import tictactoe.lib.players.Bot;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.PlayerException.Kind;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Lets two players play one game after another. */
record Referee(Bot a, Bot b) {
    Bot player(Side side) {
        return side == Side.A ? a : b;
    }

    MatchGame play(int number, MatchConfig config) throws LaunchException, InterruptedException {
        Map<Side, Long> slowest = new EnumMap<>(Side.class);
        Game start = config.opening(number, a instanceof LevelPlayer && b instanceof LevelPlayer);
        Turn turn = new Turn(start, config.order(), List.of(), config.seed(), number);
        Mark asked = Mark.X;
        try {
            // Both get ready first, so that one's start-up takes no processor time from the other's move.
            for (Mark mark : Mark.values()) {
                asked = mark;
                prepare(Side.playing(asked, turn), start);
            }
            while (!turn.game().isOver()) {
                if (turn.game().mustPass()) {
                    // The protocol has no pass, so a program is not asked.
                    turn = turn.after(Move.in(turn.game(), Cell.PASS));
                    continue;
                }
                asked = turn.game().board().toMove();
                Side side = Side.playing(asked, turn);
                prepare(side, turn.game());
                long began = System.nanoTime();
                List<Move> moves = player(side).answer(turn);
                if (Thread.interrupted()) {
                    throw new InterruptedException("The search was cut short");
                }
                slowest.merge(side, (System.nanoTime() - began) / 1_000_000, Math::max);
                for (Move move : moves) {
                    turn = turn.after(move);
                }
            }
            return new MatchGame(turn, Optional.empty(), slowest);
        } catch (PlayerException failure) {
            return new MatchGame(turn.after(Move.End.resignation(asked)), Optional.of(failure), slowest);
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
