package tictactoe.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launcher;
import tictactoe.lib.storage.state.StateFolder;

/** The entry point: hands the list of features to the game. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli's own setting for leaving out converters that no option needs, such as those for java.sql.
        System.setProperty("picocli.converters.excludes", "java\\..*");
        List<Feature> features = Features.all(StateFolder.ofThisUser(), () -> LocalDate.now(ZoneId.systemDefault()));
        System.exit(new Launcher(Environment.standard(), features).run(args));
    }
}
