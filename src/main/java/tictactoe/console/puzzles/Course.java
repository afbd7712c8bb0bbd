package tictactoe.console.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tictactoe.coach.puzzle.Puzzle;
import tictactoe.coach.puzzle.PuzzleSeries;
import tictactoe.console.Computer;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
import tictactoe.session.Action;
import tictactoe.session.Event;
import tictactoe.text.Messages;

/** The puzzles of one sitting: it sets each, and makes the next one longer or shorter by how this one went. */
final class Course {
    private final Table table;
    private final Messages messages;
    private final IntConsumer solved;
    private final PuzzleSeries series = new PuzzleSeries();
    private int nextLength = 1;
    private boolean isFirst = true;
    private @Nullable Attempt attempt;

    Course(Table table, IntConsumer solved) {
        this.table = table;
        this.messages = table.language().messages("puzzle");
        this.solved = solved;
    }

    Optional<Attempt> attempt() {
        return Optional.ofNullable(attempt);
    }

    Reply set(String argument) {
        String typed = TypedText.fold(argument);
        if (!typed.isEmpty() && !typed.matches("0*[1-" + Puzzle.MAX_MOVES + "]")) {
            return Reply.say(messages.get("which", Puzzle.MAX_MOVES));
        }
        int wanted = typed.isEmpty() ? nextLength : Integer.parseInt(typed);
        Game game = table.game();
        long seed = table.round().seed();
        return table.view()
                .attempt(progress -> series.next(game.rules(), game.variant(), seed, wanted))
                .map(found -> found.map(puzzle -> offer(puzzle, typed.isEmpty() ? puzzle.moves() : wanted))
                        .orElse(Reply.say(messages.get("none"))))
                .orElse(Reply.say(messages.get("stopped")));
    }

    private Reply offer(Puzzle puzzle, int asked) {
        if (puzzle.moves() < asked) {
            return Reply.say(messages.get("too_long", asked, puzzle.moves()));
        }
        if (!table.mayDropGame()) {
            return Reply.NOTHING;
        }
        series.take(puzzle);
        nextLength = puzzle.moves();
        String goal = messages.get("goal", puzzle.solver(), puzzle.moves());
        List<String> lines = isFirst ? List.of(goal, messages.get("how")) : List.of(goal);
        isFirst = false;
        attempt = new Attempt(table, puzzle);
        table.setSparringPartner(attempt);
        return Reply.act(new Action.Practise(puzzle.game())).andSay(lines);
    }

    List<Item> follow(List<Event> events) {
        if (attempt != null && !attempt.isOnTable()) {
            attempt = null;
            table.setSparringPartner(new Computer());
        }
        boolean ends = !events.isEmpty() && events.get(events.size() - 1) instanceof Event.Finished;
        return attempt != null && ends ? finish(attempt) : List.of();
    }

    /** Only the first ending counts, so that undo and redo cannot solve a puzzle twice. */
    private List<Item> finish(Attempt ended) {
        int length = ended.puzzle().moves();
        if (table.game().resigned().isPresent()) {
            if (ended.settle()) {
                nextLength = Math.max(1, length - 1);
            }
            return ended.solution();
        }
        if (!ended.isSolved()) {
            return ended.deadEnd();
        }
        if (ended.settle()) {
            solved.accept(length);
            nextLength = ended.isFlawless() ? Math.min(Puzzle.MAX_MOVES, length + 1) : length;
        }
        return List.of(new Item.Line(messages.get("solved", length)));
    }
}
