package tictactoe.cli;

import java.io.InputStream;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.Supplier;
import tictactoe.storage.state.StateFolder;
import tictactoe.text.Output;
import tictactoe.ui.Style;
import tictactoe.ui.View;
import tictactoe.ui.terminal.Views;

/** All that a run takes from outside: the standard streams, a view on them, the state folder and the date. */
record Environment(
        InputStream in, Output out, Output err, ViewFactory views, StateFolder stateFolder, Supplier<LocalDate> today) {
    interface ViewFactory {
        View open(Style style, boolean mouse);
    }

    Environment(InputStream in, Output out, Output err) {
        this(
                in,
                out,
                err,
                (style, mouse) -> Views.open(in, out, style, mouse),
                StateFolder.ofThisUser(),
                () -> LocalDate.now(ZoneId.systemDefault()));
    }
}
