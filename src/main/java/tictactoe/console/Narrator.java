package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.session.Score;
import tictactoe.session.Seating;
import tictactoe.session.Session;

/** Tells the player what happened in a session. */
final class Narrator {
    private final Session session;
    private final Messages messages;
    private final View view;

    Narrator(Session session, Messages messages, View view) {
        this.session = session;
        this.messages = messages;
        this.view = view;
    }

    void tell(List<Event> events) {
        for (Event event : events) {
            tell(event);
        }
    }

    private void tell(Event event) {
        if (event instanceof Event.Started started) {
            view.begin(heading(started.round()), score());
            view.show(started.round().game());
        } else if (event instanceof Event.Played played) {
            view.say(lastMove(played.game()));
            view.show(played.game());
            if (played.byPerson()) {
                view.follow(played.game().lastMove().orElseThrow());
            }
        } else if (event instanceof Event.Finished finished) {
            view.say(result(finished.round()));
            view.score(score());
        } else if (event instanceof Event.LevelSet levelSet) {
            view.begin(heading(levelSet.round()), score());
            view.say(messages.get(
                    "level.set", messages.about("level", levelSet.round().level())));
        } else if (event instanceof Event.TookBack tookBack) {
            tellUndo(tookBack.before(), tookBack.game());
        } else if (event instanceof Event.OffBoard offBoard) {
            Rules rules = offBoard.rules();
            view.say(messages.get("refusal.off_board", rules.rows(), rules.columns(), rules.centre()));
        } else if (event instanceof Event.Taken taken) {
            view.say(messages.get("refusal.taken", taken.cell(), taken.holder()));
        } else {
            view.say(messages.about("refusal", (Event.Refusal) event));
        }
    }

    private void tellUndo(Game before, Game game) {
        StringJoiner moves = new StringJoiner(messages.get("list.separator"));
        List<Cell> played = before.moves();
        for (Cell cell : played.subList(game.board().markCount(), played.size())) {
            moves.add(before.board().at(cell) + " " + cell);
        }
        view.say(moves.length() == 0 ? messages.get("undo.resignation") : messages.get("undo.moves", moves));
        view.show(game);
        if (before.isOver()) {
            view.score(score());
        }
    }

    void replay() {
        Round round = session.round();
        List<Game> history = round.game().history();
        if (history.isEmpty()) {
            view.say(messages.get("refusal.no_moves"));
            return;
        }
        List<Slide> slides = new ArrayList<>();
        for (Game game : history) {
            slides.add(new Slide(
                    messages.get("replay.move", lastMove(game), slides.size() + 1, history.size()), game, null));
        }
        view.browse(slides);
        if (round.game().isOver()) {
            view.say(result(round));
        }
    }

    String prompt() {
        Round round = session.round();
        if (round.game().isOver()) {
            return messages.get("prompt.over");
        }
        return messages.get(
                round.seating() == Seating.TWO_PEOPLE ? "prompt.mark" : "prompt.you",
                round.game().board().toMove());
    }

    private String heading(Round round) {
        Rules rules = round.game().rules();
        String seating = messages.about("seating", round.seating(), messages.about("level", round.level()));
        String heading =
                messages.get("heading", rules.rows(), rules.columns(), rules.winLength(), seating, round.seed());
        return round.number() == 1 ? heading : messages.get("heading.round", heading, round.number());
    }

    private String lastMove(Game game) {
        return messages.get(
                "plays", game.board().toMove().opponent(), game.lastMove().orElseThrow());
    }

    private String result(Round round) {
        Optional<Mark> winner = round.game().outcome().winner();
        if (winner.isEmpty()) {
            return messages.get("result.draw");
        }
        Mark mark = winner.get();
        String result = messages.get(
                round.game().resigned().isPresent() ? "result.resigned" : "result.line", mark, mark.opponent());
        if (round.seating().people() != 1) {
            return result;
        }
        return messages.get(round.seating().isComputer(mark) ? "result.computer" : "result.you", result);
    }

    private String score() {
        Score score = session.score();
        return messages.get(
                session.round().seating().people() == 1 ? "score.you" : "score.marks",
                score.first(),
                score.second(),
                score.draws());
    }
}
