package tictactoe.console.memory;

import java.util.List;
import java.util.Optional;
import tictactoe.console.Computer;
import tictactoe.console.Table;
import tictactoe.rules.Game;
import tictactoe.session.Event;
import tictactoe.session.Round;

/**
 * The regular round, with what its moves do not show.
 *
 * @param begun whether a person has moved in it
 * @param unaided whether one person has played all of it alone, against this level or a higher one
 */
record Attempt(Round round, boolean begun, boolean unaided) {
    /** Moves and marks that are there from the start were not played here. */
    static Attempt at(Round round) {
        Game game = round.game();
        boolean fromNothing = game.moveNumber() == 0 && game.board().markCount() == 0;
        return new Attempt(round, false, fromNothing && round.seating().people() == 1);
    }

    Attempt aided() {
        return new Attempt(round, begun, false);
    }

    /** The attempt after one turn of the loop, which has left the table as it now is. */
    Attempt after(List<Event> events, Table table) {
        Round now = table.session().regularRound();
        if (table.session().isPractice()) {
            boolean retried =
                    events.stream().anyMatch(event -> event instanceof Event.Started start && passedThrough(start));
            return retried ? aided().goneOnTo(now) : goneOnTo(now);
        }
        Attempt next = this;
        int moves = 0;
        for (Event event : events) {
            if (event instanceof Event.Started start && !start.round().equals(next.round)) {
                next = at(start.round());
            } else if (event instanceof Event.Played played) {
                // Of several moves in one line, every other one was made for the computer.
                boolean fair = ++moves == 1 && table.opponent() instanceof Computer;
                next = new Attempt(next.round, next.begun || played.byPerson(), next.unaided && fair);
            } else if (event instanceof Event.TookBack) {
                next = next.aided();
            }
        }
        return next.goneOnTo(now);
    }

    /** Whether a practice begins at a position of this game. */
    private boolean passedThrough(Event.Started practice) {
        for (Optional<Game> game = Optional.of(round.game());
                game.isPresent();
                game = game.get().previous()) {
            if (game.get().board().equals(practice.round().game().board())) {
                return true;
            }
        }
        return false;
    }

    private Attempt goneOnTo(Round now) {
        boolean raisedMidway = begun && now.level().compareTo(round.level()) > 0;
        return new Attempt(now, begun, unaided && !raisedMidway && now.seating() == round.seating());
    }

    boolean isUnfinished() {
        return begun && !round.game().isOver();
    }
}
