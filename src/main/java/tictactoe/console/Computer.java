package tictactoe.console;

import java.util.List;
import tictactoe.console.input.Words;
import tictactoe.engine.Level;
import tictactoe.session.Action;
import tictactoe.session.Seating;

/** The usual opponent: it plays at the round's level. */
public final class Computer implements Opponent {

    @Override
    public String name(Table table) {
        Level level = table.round().level();
        return level.hasName()
                ? Words.of(level, table.language())
                : table.messages().get("level.number", level.number());
    }

    @Override
    public Reply answer(Table table) {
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
