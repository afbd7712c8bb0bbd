package tictactoe.console.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.console.Follower;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.session.Event;
import tictactoe.session.Round;
import tictactoe.storage.Saves;
import tictactoe.storage.state.StateFolder;

/** The door to what is kept between runs. A pipe never gets through it, and a terminal not before its first board. */
public final class Memory implements Follower {
    private final Table table;
    private final Saves saves;
    private final Round first;
    private @Nullable StateFolder folder;
    private @Nullable Keeper keeper;
    private boolean started;

    public Memory(Table table, Saves saves) {
        this(table, saves, null);
    }

    /** Null stands for this user's folder. */
    Memory(Table table, Saves saves, @Nullable StateFolder folder) {
        this.table = table;
        this.saves = saves;
        this.first = table.session().regularRound();
        this.folder = folder;
    }

    public Reply resume() {
        return table.view().isTerminal() ? keeper().resume() : Reply.say(text("pipe.resume"));
    }

    public Reply record() {
        return table.view().isTerminal() ? keeper().record() : Reply.say(text("pipe.record"));
    }

    /** The player has asked the coach about the current game. */
    public void noteAid() {
        if (table.view().isTerminal()) {
            keeper().noteAid();
        }
    }

    /** The player has solved a "win in N". */
    public void notePuzzle(int moves) {
        if (table.view().isTerminal()) {
            keeper().notePuzzle(moves);
        }
    }

    @Override
    public List<Item> follow(List<Event> events) {
        if (!table.view().isTerminal()) {
            return List.of();
        }
        if (started) {
            return keeper().follow(events);
        }
        started = true;
        boolean canType = first.seating().people() > 0;
        return canType && folder().holdsAGame() ? Item.lines(List.of(text("waiting"))) : List.of();
    }

    private String text(String key) {
        return table.language().messages("memory").get(key);
    }

    private StateFolder folder() {
        if (folder == null) {
            folder = StateFolder.ofThisUser();
        }
        return folder;
    }

    private Keeper keeper() {
        if (keeper == null) {
            keeper = new Keeper(table, saves, folder(), first);
        }
        return keeper;
    }
}
