package tictactoe.console.coaching;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.coach.Coach;
import tictactoe.console.Follower;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.session.Event;

/** The door to the coach. Nothing behind it is loaded until a player asks. */
public final class Coaching implements Follower {
    private final Table table;
    private final Runnable noteAid;
    private boolean showsThreats;
    private @Nullable Lesson lesson;

    /** It runs {@code noteAid} whenever it helps with the current game. */
    public Coaching(Table table, Runnable noteAid) {
        this.table = table;
        this.noteAid = noteAid;
    }

    public Reply hint() {
        return advise(Coach::hint, new HintReport(table)::of);
    }

    public Reply analyse() {
        return advise(Coach::analyse, new AnalysisReport(table)::of);
    }

    private <T> Reply advise(Function<Board, T> question, Function<T, List<Item>> report) {
        if (table.game().isOver()) {
            return Reply.say(table.messages().get("refusal.game_over"));
        }
        Board board = table.game().board();
        return ask(progress -> question.apply(board), report);
    }

    public Reply review() {
        Game game = table.game();
        if (game.moveNumber() == 0) {
            return Reply.say(table.messages().get("refusal.no_moves"));
        }
        ReviewReport report = new ReviewReport(table);
        return ask(progress -> Coach.review(game, report.counter(progress)), review -> {
            Lesson learnt = Lesson.of(review, table.round());
            lesson = learnt;
            return report.of(review, learnt.findings());
        });
    }

    private <T> Reply ask(Function<Consumer<String>, T> search, Function<T, List<Item>> report) {
        noteAid.run();
        return table.view()
                .attempt(search)
                .map(report)
                .map(Reply::show)
                .orElseGet(() -> Reply.say(new Phrases(table).get("stopped")));
    }

    public Reply retry(String argument) {
        return new Retry(table, lesson == null ? List.of() : lesson.findings()).from(argument);
    }

    /** On the live board this is a switch. */
    public Reply threats() {
        ThreatReport report = new ThreatReport(table);
        if (table.view().style() != View.Style.LIVE) {
            noteAid.run();
            return Reply.show(report.once());
        }
        showsThreats = !showsThreats;
        return Reply.show(report.switched(showsThreats));
    }

    @Override
    public List<Item> follow(List<Event> events) {
        for (Event event : events) {
            if (lesson != null && event instanceof Event.Started started && !lesson.goesOnIn(started.round())) {
                lesson = null;
            }
            // The signs would give a puzzle's answer away.
            showsThreats &= !(event instanceof Event.Started && table.session().isPractice());
        }
        if (!showsThreats) {
            return List.of();
        }
        if (table.game().board().markCount() > 0) {
            noteAid.run();
        }
        return new ThreatReport(table).update(!events.isEmpty());
    }
}
