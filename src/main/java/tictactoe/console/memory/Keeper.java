package tictactoe.console.memory;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.session.Action;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.storage.Saves;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.RecordFile;
import tictactoe.storage.state.StateFolder;
import tictactoe.storage.state.Trouble;
import tictactoe.storage.state.UnfinishedGames;
import tictactoe.text.Messages;

/** Keeps the unfinished game and the record up to date, and answers the two commands that ask for them. */
final class Keeper {
    private final Table table;
    private final Saves saves;
    private final UnfinishedGames games;
    private final RecordFile record;
    private final Scorer scorer;
    private Attempt attempt;

    /** The attempt as the folder has it. */
    private @Nullable Attempt written;

    private boolean wasPractice;

    /** Only the first trouble of a run is mentioned unasked. */
    private @Nullable Trouble firstTrouble;

    private boolean mentioned;

    Keeper(Table table, Saves saves, StateFolder folder, Round first) {
        this.table = table;
        this.saves = saves;
        this.games = new UnfinishedGames(folder);
        this.record = new RecordFile(folder);
        this.scorer = new Scorer(table, record);
        this.attempt = Attempt.at(first);
    }

    List<Item> follow(List<Event> events) {
        attempt = attempt.after(events, table);
        if (wasPractice && !attempt.begun()) {
            // Nobody was asked whether to drop the game that the practice interrupted, so no new one replaces it.
            games.take(null);
        }
        wasPractice = table.session().isPractice();
        try {
            scorer.follow(events, attempt.unaided());
        } catch (Trouble trouble) {
            note(trouble);
        }
        try {
            keepTheGame();
        } catch (Trouble trouble) {
            note(trouble);
        }
        if (firstTrouble == null || mentioned) {
            return List.of();
        }
        mentioned = true;
        return List.of(new Item.Line(messages().about("notice", firstTrouble.kind())));
    }

    private void keepTheGame() throws Trouble {
        if (attempt.begun() && !isWritten()) {
            if (attempt.isUnfinished()) {
                games.keep(attempt.round(), attempt.unaided());
            } else {
                games.forget();
            }
            written = attempt;
        }
    }

    @SuppressWarnings("ReferenceEquality") // A round is immutable, so the same object needs no second save.
    private boolean isWritten() {
        return written != null && written.round() == attempt.round() && written.unaided() == attempt.unaided();
    }

    private void note(Trouble trouble) {
        firstTrouble = firstTrouble == null ? trouble : firstTrouble;
    }

    void noteAid() {
        attempt = table.session().isPractice() ? attempt : attempt.aided();
    }

    void notePuzzle(int moves) {
        try {
            record.change(results -> results.addPuzzles(moves, 1));
        } catch (Trouble trouble) {
            note(trouble);
        }
    }

    /** The game that a practice interrupted comes first. One that is being played stays kept, and comes last. */
    Reply resume() {
        boolean playing = attempt.isUnfinished();
        if (playing && table.session().isPractice()) {
            return Reply.act(new Action.Load(attempt.round()))
                    .andSay(List.of(messages().get("resumed")));
        }
        try {
            List<UnfinishedGames.Kept> kept = playing ? games.others(table.round()) : games.all(table.round());
            if (kept.isEmpty()) {
                return Reply.say(messages().get(playing ? "resume.no_other" : "resume.none"));
            }
            if (playing && !isWritten() && !table.mayDropGame()) {
                return Reply.NOTHING;
            }
            return takeUp(kept.get(0), kept.size() > 1 || (playing && isWritten()));
        } catch (Trouble trouble) {
            return Reply.say(messages().get("resume.failed", explain(trouble)));
        }
    }

    private Reply takeUp(UnfinishedGames.Kept game, boolean thereAreMore) {
        games.take(game);
        attempt = new Attempt(game.round(), true, game.unaided());
        written = attempt;
        return Reply.act(new Action.Load(game.round()))
                .andSay(List.of(messages().get(thereAreMore ? "resumed.one_of_several" : "resumed")))
                .andSay(saves.stopKeeping());
    }

    Reply record() {
        List<String> lines = new ArrayList<>();
        try {
            record.catchUp();
            keepTheGame();
        } catch (Trouble trouble) {
            lines.add(explain(trouble));
        }
        try {
            lines.addAll(RecordReport.of(table).lines(record.read(), BoardKind.of(table.game())));
        } catch (Trouble trouble) {
            return Reply.say(explain(trouble));
        }
        return Reply.show(Item.lines(lines));
    }

    private String explain(Trouble trouble) {
        return messages().about("trouble", trouble.kind(), trouble.place());
    }

    private Messages messages() {
        return table.language().messages("memory");
    }
}
