package tictactoe.console;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.rules.Game;
import tictactoe.session.Action;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.session.Session;

/** A position on a slide, from which a move that is typed over it goes on. */
record Branch(Table table, Game game) {
    /** Someone who plays alone takes the side to move. A move that is refused leaves the game as it was. */
    Reply play(List<Action> moves) {
        Round from = table.session().regularRound().with(game);
        Round round = from.with(Seating.of(from.seating().people(), game.board().toMove()));
        List<Event> trial = new Session(round).apply(moves.get(0));
        if (!(trial.get(0) instanceof Event.Played)) {
            return Reply.show(new Narrator(table).tell(trial));
        }
        List<Action> actions =
                Stream.concat(Stream.of(new Action.Load(round)), moves.stream()).toList();
        return table.mayDropGame() ? new Reply(actions, List.of()) : Reply.NOTHING;
    }
}
