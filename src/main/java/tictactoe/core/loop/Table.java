package tictactoe.core.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Move;
import tictactoe.core.game.Player;
import tictactoe.core.game.Result;
import tictactoe.core.game.Round;
import tictactoe.core.game.Score;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** The round in play, the score, and the terminals that show them. It tells their listeners what happens. */
public final class Table {
    private final List<Session> sessions = new ArrayList<>();
    private Round round;
    private Score earlierRounds = Score.NONE;
    /** The round's own result, if the score has started again since. */
    private Optional<Result> unscored = Optional.empty();

    private long announcedVersion = -1;
    private Optional<Result> announcedResult = Optional.empty();

    public Table(Round first) {
        round = first;
    }

    /** The one that every terminal's play mode shows. Another mode may show its own, and leave this one waiting. */
    public Round round() {
        return round;
    }

    public Score score() {
        return earlierRounds.plus(
                round.result().equals(unscored)
                        ? Score.NONE
                        : round.result().map(Result::score).orElse(Score.NONE));
    }

    /** The host's first. */
    public List<Session> sessions() {
        return List.copyOf(sessions);
    }

    void add(Session session) {
        sessions.add(session);
    }

    boolean isOpen() {
        return sessions.get(0).isRunning();
    }

    public void tell(Consumer<Listener> event) {
        sessions().forEach(session -> session.tell(event));
    }

    /** For an action that changes something else before it calls {@link #start}. See {@link Listener#roundProposed}. */
    public void propose(Round next) {
        tell(listener -> listener.roundProposed(next));
    }

    /** Puts another round in play. A score belongs to one kind of game and one pair of players. */
    public void start(Round next) {
        propose(next);
        announceChanges();
        tell(listener -> listener.roundStarting(next));
        earlierRounds = next.isSameKindAs(round) ? score() : Score.NONE;
        round = next;
        unscored = Optional.empty();
        announcedVersion = -1;
        announcedResult = next.result();
        sessions.forEach(Session::returnToPlay);
        tell(Listener::roundStarted);
    }

    /** A round on another empty board, in which the first player opens. */
    public Round restartedOn(Game empty) {
        Seats seats = round.seats();
        return round.replacement(empty, seats.firstPlayer() == Mark.X ? seats : seats.swapped());
    }

    public void play(Move move) {
        round.play(move);
        tell(listener -> listener.moved(move));
    }

    public void resetScore() {
        earlierRounds = Score.NONE;
        unscored = round.result();
    }

    public void setComputer(Player computer) {
        if (!computer.equals(round.computer()) && round.seats().people() < 2) {
            resetScore();
        }
        round.setComputer(computer);
        tell(Listener::playersChanged);
    }

    /** Hands marks to the computer, or takes them from it. After the first move, that game counts nowhere. */
    public void setSeats(Seats seats) {
        Seats old = round.seats();
        if (Stream.of(Mark.values()).anyMatch(mark -> seats.isComputer(mark) != old.isComputer(mark))) {
            earlierRounds = seats.players().equals(old.players()) ? earlierRounds : Score.NONE;
            round.limitEligibility(round.tree().isEmpty() ? Eligibility.UNAIDED : Eligibility.NONE);
            round.setSeats(seats);
        }
        tell(Listener::playersChanged);
    }

    /** Tells what the last event has come to, and sees off the guests who left in it. */
    void announceChanges() {
        for (Session guest : sessions()) {
            if (guest.isGuest() && !guest.isRunning()) {
                guest.close();
                sessions.remove(guest);
                tell(listener -> listener.guestLeft(guest));
            }
        }
        Optional<Result> before = announcedResult;
        announcedResult = round.result();
        if (announcedVersion != round.version()) {
            tell(listener -> listener.roundChanged(round));
            announcedVersion = round.version();
        }
        if (!before.equals(announcedResult)) {
            before.ifPresent(result -> tell(listener -> listener.resultTakenBack(round, result)));
            announcedResult.ifPresent(result -> tell(listener -> listener.finished(round, result)));
        }
    }

    /** Closes the terminals, and then lets the listeners finish. Returns what they could not do. */
    public List<CommandException> close(Consumer<String> out) {
        sessions.forEach(Session::close);
        List<CommandException> failures = new ArrayList<>();
        tell(listener -> {
            try {
                listener.exiting(out);
            } catch (CommandException failure) {
                failures.add(failure);
            }
        });
        return failures;
    }
}
