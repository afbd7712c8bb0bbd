package tictactoe.cli;

import java.util.List;
import tictactoe.app.GameLoop;
import tictactoe.app.Session;
import tictactoe.app.coach.CoachCommands;
import tictactoe.app.coach.ReviewCommands;
import tictactoe.app.coach.ThreatsCommand;
import tictactoe.app.files.FileCommands;
import tictactoe.app.files.GamesCommand;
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
    private final FileCommands files;
    private final Autosave autosave;
    private final Profile profile;
    private final GameLoop loop;

    Application(Session session, FileCommands files, Environment environment) {
        this.session = session;
        this.files = files;
        StateFolder folder = environment.stateFolder();
        Notices notices = new Notices(session);
        autosave = new Autosave(session, new KeptGames(folder), notices, files::stopAutosave);
        profile = new Profile(session, new RecordFile(folder), notices, environment.today());
        loop = new GameLoop(
                session,
                List.of(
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
                        new GamesCommand(session, files, autosave),
                        autosave,
                        profile,
                        new Tips(session, profile),
                        new HelpCommand(session)));
    }

    /** Plays until the player leaves. The view is closed before the last lines are printed, whatever ends the run. */
    void run(Output out) throws StorageException {
        try (session) {
            autosave.mentionUnfinished();
            profile.mentionNextStep();
            loop.run();
        } catch (InputEndedException e) {
            // The terminal has gone.
        } finally {
            if (session.view().style() == Style.LIVE) {
                out.line(session.messages("game").get("seed", session.round().seed()));
            }
            autosave.exitLines().forEach(out::line);
        }
        files.requireSaved();
    }
}
