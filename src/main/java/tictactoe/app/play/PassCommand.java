package tictactoe.app.play;

import java.util.List;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;

/** {@code pass}, which is a move in renju alone. The study board has its own. */
public record PassCommand(Session session) implements Feature {
    @Override
    public List<Command> commands() {
        return List.of(Command.of("pass", this::pass).neverSuggested());
    }

    private void pass() {
        Game game = session.game();
        if (game.isOver()) {
            say("refusal.game_over");
        } else if (game.rule() != Variant.RENJU) {
            say("refusal.pass_rule");
        } else if (!(session.mode() instanceof PlayMode play)) {
            say("refusal.pass_here");
        } else if (!game.board().mayPass()) {
            say("refusal.pass_early");
        } else {
            play.play(Cell.PASS);
        }
    }

    private void say(String key) {
        session.say(session.messages("game").get(key));
    }
}
