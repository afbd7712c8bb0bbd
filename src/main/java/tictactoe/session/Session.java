package tictactoe.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Forbidden;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** A sitting at the board: the current round, its redo line and the running score. */
public final class Session {
    private Round round;
    private Score earlierRounds = Score.NONE;
    /** The games that an undo left behind, the nearest on top. */
    private final Deque<Game> redoLine = new ArrayDeque<>();
    /** A game that was already over when it was loaded was not won here, so it does not count. */
    private boolean loadedFinished;

    /** The round that a practice interrupted, for as long as that lasts. */
    private @Nullable Round setAside;
    /** How many turns led to a practice's position. They cannot be taken back. */
    private int givenTurns;

    public Session(Round first) {
        round = first;
        loadedFinished = first.game().isOver();
    }

    public Round round() {
        return round;
    }

    public Score score() {
        return counts() ? earlierRounds.counting(round) : earlierRounds;
    }

    /** Whether the current round's result goes into the score. */
    public boolean counts() {
        return !loadedFinished && !isPractice();
    }

    public boolean isPractice() {
        return setAside != null;
    }

    /** The current round or, during a practice, the one that was set aside. */
    public Round regularRound() {
        return setAside == null ? round : setAside;
    }

    /** What a player needs to be told to join the current round. */
    public List<Event> introduce() {
        Event started = new Event.Started(round);
        return round.game().isOver() ? List.of(started, new Event.Finished(round)) : List.of(started);
    }

    /** Call only while {@link Round#computerToMove()}. It changes nothing; apply the result. */
    public Action computerMove() {
        return new Action.Play(round.level().move(round.game().board(), round.seed(), round.number()));
    }

    /** Applies the actions in turn, up to the first that is refused outright. */
    public List<Event> apply(List<Action> actions) {
        List<Event> events = new ArrayList<>();
        for (Action action : actions) {
            events.addAll(apply(action));
            if (events.get(events.size() - 1) instanceof Event.Refusal) {
                break;
            }
        }
        return events;
    }

    public List<Event> apply(Action action) {
        if (action instanceof Action.Play play) {
            return play(play.cell());
        }
        if (action instanceof Action.Load load) {
            return begin(load.round());
        }
        if (action instanceof Action.Practise practise) {
            return practise(practise.game());
        }
        if (action instanceof Action.SetLevel setLevel) {
            round = round.with(setLevel.level());
            setAside = setAside == null ? null : setAside.with(setLevel.level());
            return List.of(new Event.LevelSet(round));
        }
        if (action instanceof Action.TakeBack takeBack) {
            return takeBack(takeBack.times());
        }
        return switch ((Action.Simple) action) {
            case UNDO -> takeBack(1);
            case REDO -> redo();
            case RESIGN -> resign();
            case NEW_ROUND -> begin(regularRound().next());
        };
    }

    private List<Event> begin(Round next) {
        boolean samePlayers =
                next.seating().people() == regularRound().seating().people();
        earlierRounds = samePlayers ? score() : Score.NONE;
        round = next;
        setAside = null;
        givenTurns = 0;
        loadedFinished = next.game().isOver();
        redoLine.clear();
        return introduce();
    }

    private List<Event> practise(Game game) {
        Round regular = regularRound();
        begin(regular);
        setAside = regular;
        givenTurns = game.moveNumber();
        round = regular.with(game).with(Seating.of(1, game.board().toMove()));
        return introduce();
    }

    private List<Event> play(Cell cell) {
        Game game = round.game();
        if (game.isOver()) {
            return List.of(Event.Refusal.GAME_OVER);
        }
        if (!game.rules().contains(cell)) {
            return List.of(new Event.OffBoard(game.rules()));
        }
        Mark holder = game.board().at(cell);
        if (holder != null) {
            return List.of(new Event.Taken(cell, holder));
        }
        Optional<Forbidden> forbidden = game.board().forbidden(cell);
        return forbidden.isPresent() ? List.of(new Event.Barred(cell, forbidden.get())) : branchTo(game.play(cell));
    }

    private List<Event> resign() {
        Game game = round.game();
        return game.isOver()
                ? List.of(Event.Refusal.GAME_OVER)
                : branchTo(game.resign(game.board().toMove()));
    }

    private List<Event> branchTo(Game next) {
        redoLine.clear();
        loadedFinished = false;
        return advanceTo(next);
    }

    private List<Event> advanceTo(Game next) {
        List<Event> events = new ArrayList<>();
        if (next.resigned().isEmpty()) {
            events.add(new Event.Played(next, !round.computerToMove()));
        }
        round = round.with(next);
        if (next.isOver()) {
            events.add(new Event.Finished(round));
        }
        return events;
    }

    private List<Event> takeBack(int times) {
        Game before = round.game();
        int done = 0;
        while (done < times && undo()) {
            done++;
        }
        return List.of(done == 0 ? Event.Refusal.NOTHING_TO_UNDO : new Event.TookBack(before, round.game()));
    }

    /** Goes back to the latest turn of a person, if there is one. */
    private boolean undo() {
        List<Game> left = new ArrayList<>();
        Game game = round.game();
        do {
            if (game.previous().isEmpty() || game.previous().get().moveNumber() < givenTurns) {
                return false;
            }
            left.add(game);
            game = game.previous().get();
        } while (round.with(game).computerToMove());
        left.forEach(redoLine::push);
        round = round.with(game);
        return true;
    }

    private List<Event> redo() {
        if (redoLine.isEmpty()) {
            return List.of(Event.Refusal.NOTHING_TO_REDO);
        }
        List<Event> events = new ArrayList<>();
        do {
            events.addAll(advanceTo(redoLine.pop()));
        } while (round.computerToMove() && !redoLine.isEmpty());
        return events;
    }
}
