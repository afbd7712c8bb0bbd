package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import tictactoe.console.input.Words;
import tictactoe.console.view.Item;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.session.Score;
import tictactoe.session.Seating;
import tictactoe.text.Messages;

/** Turns what happened in a session into words and boards. */
public final class Narrator {
    private final Table table;
    private final Messages messages;

    public Narrator(Table table) {
        this.table = table;
        this.messages = table.messages();
    }

    List<Item> tell(List<Event> events) {
        List<Item> items = new ArrayList<>();
        for (Event event : events) {
            items.addAll(tell(event));
        }
        return items;
    }

    private List<Item> tell(Event event) {
        if (event instanceof Event.Played played) {
            Game game = played.game();
            return List.of(new Item.Line(lastMove(game)), new Item.Board(game, played.byPerson()));
        }
        if (event instanceof Event.Started started) {
            return List.of(
                    heading(started.round()), new Item.Board(started.round().game(), false));
        }
        if (event instanceof Event.Finished finished) {
            return List.of(new Item.Line(result(finished.round())), new Item.Score(score()));
        }
        if (event instanceof Event.LevelSet set) {
            return List.of(heading(set.round()), new Item.Line(messages.get("level.set", level(set.round()))));
        }
        if (event instanceof Event.TookBack tookBack) {
            return undo(tookBack.before(), tookBack.game());
        }
        return List.of(new Item.Line(refusal(event)));
    }

    private String refusal(Event event) {
        if (event instanceof Event.OffBoard offBoard) {
            Rules rules = offBoard.rules();
            return messages.get("refusal.off_board", rules.rows(), rules.columns(), rules.centre());
        }
        if (event instanceof Event.Taken taken) {
            return messages.get("refusal.taken", taken.cell(), taken.holder());
        }
        return messages.about("refusal", (Event.Refusal) event);
    }

    private List<Item> undo(Game before, Game game) {
        StringJoiner moves = new StringJoiner(messages.get("list.separator"));
        List<Cell> played = before.moves();
        for (Cell cell : played.subList(game.moves().size(), played.size())) {
            moves.add(before.board().at(cell) + " " + cell);
        }
        Item line = new Item.Line(messages.get(moves.length() == 0 ? "undo.resignation" : "undo.moves", moves));
        Item board = new Item.Board(game, false);
        return before.isOver() ? List.of(line, board, new Item.Score(score())) : List.of(line, board);
    }

    String prompt() {
        Round round = table.round();
        if (round.game().isOver()) {
            return messages.get("prompt.over");
        }
        return messages.get(
                round.seating() == Seating.TWO_PEOPLE ? "prompt.mark" : "prompt.you",
                round.game().board().toMove());
    }

    private Item heading(Round round) {
        Rules rules = round.game().rules();
        String seating = messages.about("seating", round.seating(), level(round));
        String heading =
                messages.get("heading", rules.rows(), rules.columns(), rules.winLength(), seating, round.seed());
        return new Item.Heading(
                round.number() == 1 ? heading : messages.get("heading.round", heading, round.number()), score());
    }

    private String level(Round round) {
        return Words.of(round.level(), table.language());
    }

    public String lastMove(Game game) {
        return messages.get(
                "plays", game.board().toMove().opponent(), game.lastMove().orElseThrow());
    }

    public String result(Round round) {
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
        Score score = table.session().score();
        return messages.get(
                table.round().seating().people() == 1 ? "score.you" : "score.marks",
                score.first(),
                score.second(),
                score.draws());
    }
}
