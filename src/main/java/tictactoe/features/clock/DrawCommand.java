package tictactoe.features.clock;

import tictactoe.core.game.Move;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.features.live.screen.OfferMode;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;

/** {@code draw}: asks the other person, or the computer, which accepts only in a {@link DeadPosition}. */
record DrawCommand(Session session, Timekeeper keeper) {
    Command command() {
        return Command.of("clock.command.draw", Effect.MOVES, this::offer).neverSuggested();
    }

    private void offer() throws CommandException {
        if (!session.modes().isPlaying()) {
            throw new CommandException("clock.draw.not_here");
        }
        Round round = session.round();
        if (round.game().isOver()) {
            throw new CommandException("core.rule.refusal.game_over");
        }
        Board board = round.game().board();
        if (round.seats().people() == 2) {
            Mark asker = session.plays(round.seats(), board.toMove())
                    ? board.toMove()
                    : board.toMove().opponent();
            OfferMode.ask(session, asked -> asked.text("clock.draw.offer", asker, asker.opponent()), this::agree);
        } else {
            session.search(progress -> DeadPosition.isProved(board), dead -> {
                if (dead) {
                    agree();
                } else if (!round.game().isOver()) {
                    session.say("clock.draw.declined");
                }
            });
        }
    }

    /** The time may have run out meanwhile. */
    private void agree() {
        keeper.checkTime(false);
        if (!session.table().round().game().isOver()) {
            session.table().play(Move.End.AGREEMENT);
        }
    }
}
