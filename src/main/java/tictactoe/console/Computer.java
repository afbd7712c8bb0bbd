package tictactoe.console;

import java.util.List;
import tictactoe.engine.Level;
import tictactoe.session.Action;
import tictactoe.session.Seating;

/** The computer's turn. */
final class Computer {
    private Computer() {}

    static Reply move(Table table) {
        if (table.round().seating() == Seating.COMPUTERS) {
            table.view().pause();
        }
        try {
            return Reply.act(table.view().await(progress -> table.session().computerMove()));
        } catch (OutOfMemoryError tooLittle) {
            Level lighter = table.round().level().compareTo(Level.MEDIUM) > 0 ? Level.MEDIUM : Level.RANDOM;
            return Reply.act(new Action.SetLevel(lighter))
                    .andSay(List.of(table.messages().get("out_of_memory")));
        }
    }
}
