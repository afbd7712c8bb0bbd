package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import tictactoe.console.input.Words;
import tictactoe.console.view.Item;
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
            return List.of(
                    heading(set.round()),
                    new Item.Line(messages.get("level.set", Words.of(set.round().level(), table.language()))));
        }
        if (event instanceof Event.TookBack tookBack) {
            return undo(tookBack.before(), tookBack.game());
        }
        return List.of(new Item.Line(refusal(event)));
    }

    private String refusal(Event event) {
        if (event instanceof Event.OffBoard offBoard) {
            Rules rules = offBoard.rules();
            return messages.get(
                    "refusal.off_board",
                    rules.rows(),
                    table.labels().column(1),
                    table.labels().column(rules.columns()),
                    table.labels().cell(rules.centre()));
        }
        if (event instanceof Event.Taken taken) {
            return messages.get("refusal.taken", table.labels().cell(taken.cell()), taken.holder());
        }
        if (event instanceof Event.Barred barred) {
            return messages.get(
                    "refusal.forbidden",
                    table.labels().cell(barred.cell()),
                    messages.about("forbidden", barred.kind()));
        }
        return messages.about("refusal", (Event.Refusal) event);
    }

    private List<Item> undo(Game before, Game game) {
        StringJoiner moves = new StringJoiner(messages.get("list.separator"));
        List<Game> turns = before.turns();
        for (Game turn : turns.subList(game.moveNumber(), turns.size())) {
            moves.add(turn.board().toMove().opponent() + " "
                    + turn.lastMove().map(table.labels()::cell).orElse(messages.get("pass")));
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
                round.game().board().toMove(),
                messages.about("prompt", table.notation()));
    }

    private Item heading(Round round) {
        Rules rules = round.game().rules();
        String seating =
                messages.about("seating", round.seating(), table.opponent().name(table));
        String heading = messages.about(
                "heading",
                round.game().variant(),
                rules.rows(),
                rules.columns(),
                rules.winLength(),
                seating,
                round.seed());
        return new Item.Heading(
                round.number() == 1 ? heading : messages.get("heading.round", heading, round.number()), score());
    }

    public String lastMove(Game game) {
        Mark mover = game.board().toMove().opponent();
        return game.lastMove()
                .map(cell -> messages.get("plays", mover, table.labels().cell(cell)))
                .orElse(messages.get("passes", mover));
    }

    public String result(Round round) {
        Optional<Mark> winner = round.game().outcome().winner();
        if (winner.isEmpty()) {
            return messages.get(round.game().board().isFull() ? "result.draw" : "result.stuck");
        }
        Mark mark = winner.get();
        String result = round.game()
                .board()
                .foul()
                .map(foul -> messages.get("result.foul", mark, messages.about("forbidden", foul)))
                .orElse(messages.get(
                        round.game().resigned().isPresent() ? "result.resigned" : "result.line",
                        mark,
                        mark.opponent()));
        if (round.seating().people() != 1) {
            return result;
        }
        return messages.get(round.seating().isComputer(mark) ? "result.computer" : "result.you", result);
    }

    private String score() {
        Score score = table.session().score();
        return messages.get(
                table.session().regularRound().seating().people() == 1 ? "score.you" : "score.marks",
                score.first(),
                score.second(),
                score.draws());
    }
}
