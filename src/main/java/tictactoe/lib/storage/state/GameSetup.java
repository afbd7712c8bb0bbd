package tictactoe.lib.storage.state;

import java.util.List;
import java.util.Optional;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.game.TurnOrder;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;

/**
 * A kind of game, and who plays it.
 *
 * @param level the number of the computer's, which two people do not use
 */
public record GameSetup(BoardKind board, boolean swap2, int people, int level) {
    public static GameSetup of(Round round) {
        return new GameSetup(
                BoardKind.of(round.game()),
                round.turnOrder().equals(Swap2.ORDER),
                round.seats().people(),
                round.computer().strength());
    }

    public GameSetup atLevel(int other) {
        return new GameSetup(board, swap2, people, other);
    }

    /** A round to take the place of another, in which the first player opens. Empty if its rule is none of these. */
    public Optional<Round> replacing(Round old, List<Rule> playable) {
        return board.start(playable).map(empty -> {
            Seats seats = old.seats().people() == people ? old.seats() : Seats.of(people, Mark.X);
            Round round = old.replacement(empty, seats.firstPlayer() == Mark.X ? seats : seats.swapped());
            round.setTurnOrder(swap2 && Swap2.ORDER.fits(empty) ? Swap2.ORDER : TurnOrder.FIXED);
            round.setComputer(new LevelPlayer(Level.of(level)));
            return round;
        });
    }
}
