package tictactoe.cli;

import java.io.InputStream;
import tictactoe.storage.state.StateFolder;
import tictactoe.text.Output;
import tictactoe.ui.Style;
import tictactoe.ui.View;
import tictactoe.ui.terminal.Views;

/** All that a run takes from outside: the standard streams, a view on them, and the folder for what is kept. */
record Environment(InputStream in, Output out, Output err, ViewFactory views, StateFolder stateFolder) {
    interface ViewFactory {
        View open(Style style, boolean mouse);
    }

    Environment(InputStream in, Output out, Output err) {
        this(in, out, err, (style, mouse) -> Views.open(in, out, style, mouse), StateFolder.ofThisUser());
    }
}
