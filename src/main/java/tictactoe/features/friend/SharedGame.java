package tictactoe.features.friend;

import java.util.function.Function;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.PostponedException;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.features.live.screen.OfferMode;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.StepMode;

/**
 * What neither player may do alone. A command's effect says whether it runs, is off, or asks the other. A round that is
 * started in any other way, such as from a file or a list, is asked about as it starts.
 */
final class SharedGame implements Listener {
    private static final int MAX_QUOTED = 40;

    private final Session host;
    private final Players players;
    private boolean agreed;
    private boolean wasOver;

    SharedGame(Session host, Players players) {
        this.host = host;
        this.players = players;
        wasOver = host.table().round().game().isOver();
    }

    Command guard(Session session, Command command) {
        return command.handledBy(argument -> {
            Command.Action action = () -> command.handler().run(argument);
            String word = command.word(session.language());
            if (isOff(session, command)) {
                throw new CommandException("friend.off.until_result", word);
            }
            if (command.effect() == Command.Effect.SEATS) {
                throw new CommandException("friend.off.hosting", word);
            }
            if (command.effect() == Command.Effect.MOVES
                    && host.table().sessions().size() == 1) {
                throw new CommandException("friend.not_here");
            }
            if (players.haveMet() && !agreed && changesBoth(session, command, argument)) {
                ask(session, asked -> request(asked, command, argument), action);
            } else {
                action.run();
            }
        });
    }

    static boolean isOff(Session session, Command command) {
        return session.isHelpOff()
                && (command.effect() == Command.Effect.HELPS || command.effect() == Command.Effect.STUDIES);
    }

    /** A setting with no argument only says what it is, or offers choices. */
    private static boolean changesBoth(Session session, Command command, String argument) {
        return switch (command.effect()) {
            case CHANGES_GAME -> session.round().equals(session.table().round());
            case SETS_UP -> !argument.isEmpty();
            case SHOWS, MOVES, HELPS, STUDIES, SEATS, USES_FILES -> false;
        };
    }

    private String request(Session asked, Command command, String argument) {
        String quoted = argument.length() > MAX_QUOTED ? argument.substring(0, MAX_QUOTED) + "..." : argument;
        String line = (command.word(asked.language()) + " " + quoted).strip();
        String meaning = command.name().equals("undo") ? asked.text("friend.ask.undo") : command.help(asked.language());
        return asked.text("friend.ask.command", players.opponentOf(asked), line) + "\n" + meaning;
    }

    /** The question names the game, and never the file that it comes from. */
    @Override
    public void roundProposed(Round next) {
        if (players.haveMet() && !agreed) {
            throw new PostponedException(action -> ask(host, asked -> request(asked, next), action));
        }
    }

    @Override
    public void roundStarting(Round next) {
        if (players.haveMet()) {
            players.seat(next);
        }
    }

    private String request(Session asked, Round next) {
        int moves = next.game().moveNumber();
        return asked.text(
                moves == 0 ? "friend.ask.new" : "friend.ask.begun",
                players.opponentOf(asked),
                new Screens(asked).name(next.game()),
                moves,
                next.seats().firstPlayer().opponent());
    }

    private void ask(Session asker, Function<Session, String> question, Command.Action action) throws CommandException {
        Mode askedIn = asker.mode();
        OfferMode.ask(asker, question, () -> {
            if (!asker.mode().equals(askedIn)) {
                asker.returnToPlay();
            }
            host.table().sessions().forEach(each -> each.say("friend.agreed"));
            agreed(() -> asker.attempt(action));
        });
    }

    /** Runs something that needs no more asking. */
    void agreed(Runnable change) {
        agreed = true;
        try {
            change.run();
        } finally {
            agreed = false;
        }
    }

    /** A result that is taken back, or a file that opens on the study board, leaves nobody with another board open. */
    @Override
    public void roundChanged(Round round) {
        for (Session session : host.table().sessions()) {
            if (session.isHelpOff() && (wasOver || session.mode() instanceof StepMode)) {
                session.stopSearch();
                session.returnToPlay();
            }
        }
        wasOver = round.game().isOver();
    }
}
