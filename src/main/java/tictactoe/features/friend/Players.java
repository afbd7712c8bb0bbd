package tictactoe.features.friend;

import java.util.stream.Collectors;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Table;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Output;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Mark;

/** The two people's names and seats. The host is the first player, and the friend the second, as the computer is. */
final class Players {
    /** Each new name is said to the host and written to the kept game. */
    private static final int MAX_RENAMES = 5;

    private final Table table;
    private final Session hostSession;
    private String host;
    private String friend = "";
    private int renames;

    Players(Session hostSession) {
        this.hostSession = hostSession;
        table = hostSession.table();
        String given = clean(table.round().seats().players().get(0).name());
        host = given.isEmpty() ? hostSession.text("friend.name.host") : given;
    }

    /** Whether the friend has joined, now or earlier. Until then, the round is left as it was. */
    boolean haveMet() {
        return !friend.isEmpty();
    }

    String friend() {
        return friend;
    }

    String opponentOf(Session session) {
        return session.isGuest() ? host : friend;
    }

    Mark markOf(Session session) {
        Mark first = table.round().seats().firstPlayer();
        return session.isGuest() ? first.opponent() : first;
    }

    /** A finished game of the computer's is nothing to share, so the two start the next. */
    void meet(String user) {
        String name = clean(user);
        friend = name.isEmpty() ? hostSession.text("friend.name.friend") : name;
        friend = friend.equals(host) ? clean("2 " + friend) : friend;
        Round round = table.round();
        if (round.game().isOver() && round.seats().people() < 2) {
            table.start(table.restartedOn(round.emptyGame()));
        } else {
            if (!round.seats().players().get(1).name().equals(friend)) {
                table.resetScore();
            }
            seat(round);
            table.tell(Listener::playersChanged);
        }
    }

    /** A game that the computer has moved in counts nowhere. */
    void seat(Round round) {
        Seats old = round.seats();
        Seats seats = Seats.of(2, old.firstPlayer()).named(host, friend);
        if (old.people() < 2 && !round.tree().isEmpty()) {
            round.limitEligibility(Eligibility.NONE);
        }
        if (!seats.equals(old)) {
            round.setSeats(seats);
        }
    }

    /** Answers {@code names NAME}. The score stays. */
    void rename(Session session, String typed) throws CommandException {
        String name = TypedText.strip(TypedText.unquote(Output.sanitize(typed)));
        if (name.isEmpty() || !name.equals(clean(name)) || name.equals(opponentOf(session))) {
            throw new CommandException("friend.names.which", Seats.MAX_NAME_LENGTH);
        }
        if (!session.isGuest()) {
            host = name;
        } else if (renames < MAX_RENAMES) {
            renames++;
            friend = name;
        } else {
            throw new CommandException("friend.names.enough");
        }
        if (haveMet()) {
            seat(table.round());
            table.tell(Listener::playersChanged);
        }
        session.say("friend.names.set", name);
    }

    private static String clean(String name) {
        return TypedText.strip(TypedText.strip(Output.sanitize(name))
                .codePoints()
                .limit(Seats.MAX_NAME_LENGTH)
                .mapToObj(Character::toString)
                .collect(Collectors.joining()));
    }
}
