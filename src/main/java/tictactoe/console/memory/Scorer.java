package tictactoe.console.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.console.Computer;
import tictactoe.console.Table;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.Counts;
import tictactoe.storage.state.RecordFile;
import tictactoe.storage.state.Trouble;

/** Enters the results of one person against a level in the record, and takes back those that are undone. */
final class Scorer {
    private final Table table;
    private final RecordFile record;

    /** The current round as it ended, if it was entered. Its level may have been changed since. */
    private @Nullable Round entered;

    Scorer(Table table, RecordFile record) {
        this.table = table;
        this.record = record;
    }

    void follow(List<Event> events, boolean unaided) throws Trouble {
        for (Event event : events) {
            if (event instanceof Event.Started) {
                entered = null;
            } else if (event instanceof Event.Finished finished && counts(finished.round())) {
                enter(finished.round(), unaided);
            } else if (event instanceof Event.TookBack && entered != null) {
                takeBack(entered);
            }
        }
    }

    private boolean counts(Round round) {
        return table.session().counts() && round.seating().people() == 1 && table.opponent() instanceof Computer;
    }

    private void enter(Round round, boolean unaided) throws Trouble {
        entered = round;
        BoardKind board = BoardKind.of(round.game());
        Counts result = resultOf(round);
        record.change(results -> {
            results.addGames(board, round.level().number(), result);
            if (unaided && result.won() > 0) {
                results.addBeaten(board, round.level().number());
            }
        });
    }

    /** A level that was beaten stays beaten. */
    private void takeBack(Round round) throws Trouble {
        entered = null;
        record.change(results -> results.addGames(
                BoardKind.of(round.game()),
                round.level().number(),
                resultOf(round).negated()));
    }

    private static Counts resultOf(Round round) {
        return round.game()
                .outcome()
                .winner()
                .map(winner -> round.seating().isComputer(winner) ? Counts.LOSS : Counts.WIN)
                .orElse(Counts.DRAW);
    }
}
