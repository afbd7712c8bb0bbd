package tictactoe.features.boards;

import java.util.List;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;

/** {@code pass}, which is a move in renju alone. The study board has its own. */
record PassCommand(Session session) {
    Command command() {
        return Command.of("boards.command.pass", Effect.MOVES, this::pass).neverSuggested();
    }

    private void pass() {
        Game game = session.game();
        if (game.isOver()) {
            session.say("core.rule.refusal.game_over");
        } else if (game.rule() != Variant.RENJU) {
            session.say("boards.refusal.pass_rule");
        } else if (!session.modes().isPlaying() || Swap2.stage(session.round().turn()) != Swap2.Stage.SETTLED) {
            session.say("boards.refusal.pass_here");
        } else if (!game.board().mayPass()) {
            session.say("boards.refusal.pass_early");
        } else {
            session.mode().play(List.of(Cell.PASS));
        }
    }
}
