package tictactoe.cli;

import java.util.ArrayList;
import java.util.List;
import tictactoe.app.Feature;
import tictactoe.app.GameLoop;
import tictactoe.app.Session;
import tictactoe.app.coach.CoachCommands;
import tictactoe.app.coach.ReviewCommands;
import tictactoe.app.coach.ThreatsCommand;
import tictactoe.app.files.FileCommands;
import tictactoe.app.files.GamesCommand;
import tictactoe.app.files.SaveOption;
import tictactoe.app.help.HelpCommand;
import tictactoe.app.help.Tips;
import tictactoe.app.menu.MenuCommand;
import tictactoe.app.opening.OpeningCommands;
import tictactoe.app.play.BoardCommands;
import tictactoe.app.play.NamesCommand;
import tictactoe.app.play.PassCommand;
import tictactoe.app.play.SetupCommands;
import tictactoe.app.profile.Autosave;
import tictactoe.app.profile.Notices;
import tictactoe.app.profile.Profile;
import tictactoe.app.puzzle.PuzzleCommand;
import tictactoe.app.study.StudyCommands;
import tictactoe.storage.StorageException;
import tictactoe.storage.state.KeptGames;
import tictactoe.storage.state.RecordFile;
import tictactoe.storage.state.StateFolder;
import tictactoe.text.Output;
import tictactoe.ui.InputEndedException;
import tictactoe.ui.Style;

/** Puts the game together: the loop, the mode that it starts in, and every feature. */
final class Application {
    private final Session session;
    private final Autosave autosave;
    private final Profile profile;
    private final List<Feature> features;

    Application(Session session, FileCommands files, SaveOption saveOption, Environment environment) {
        this.session = session;
        StateFolder folder = environment.stateFolder();
        Notices notices = new Notices(session);
        autosave = new Autosave(session, new KeptGames(folder), notices, saveOption::stop);
        profile = new Profile(session, new RecordFile(folder), notices, environment.today());
        features = List.of(
                new MenuCommand(session, profile, autosave),
                new CoachCommands(session),
                new ThreatsCommand(session),
                new ReviewCommands(session),
                new PuzzleCommand(session, profile),
                new SetupCommands(session),
                new NamesCommand(session),
                new OpeningCommands(session),
                new PassCommand(session),
                new BoardCommands(session),
                new StudyCommands(session),
                files,
                saveOption,
                new GamesCommand(session, files, autosave),
                autosave,
                profile,
                new Tips(session, profile),
                new HelpCommand(session));
    }

    /**
     * Plays until the player leaves. The view is closed before the last lines are printed, whatever ends the run.
     *
     * @return false, with a line on {@code err} for each cause, if something could not be written
     */
    boolean run(Output out, Output err) {
        boolean written;
        try (session) {
            GameLoop loop = new GameLoop(session, features);
            autosave.mentionUnfinished();
            profile.mentionNextStep();
            loop.run();
        } catch (InputEndedException e) {
            // The terminal has gone.
        } finally {
            written = finish(out, err);
        }
        return written;
    }

    /** Everything is written before anything is printed, as the output may be what has failed. */
    private boolean finish(Output out, Output err) {
        // A pending interrupt would close each file as it is written.
        Thread.interrupted();
        List<String> lines = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        if (session.view().style() == Style.LIVE) {
            lines.add(session.messages("game").get("seed", session.round().seed()));
        }
        for (Feature feature : features) {
            try {
                feature.atExit(lines::add);
            } catch (StorageException e) {
                failures.add(session.messages("cli").get("error", e.describe(session.language())));
            }
        }
        lines.forEach(out::line);
        failures.forEach(err::line);
        return failures.isEmpty();
    }
}
