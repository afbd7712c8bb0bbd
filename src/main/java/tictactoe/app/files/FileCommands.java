package tictactoe.app.files;

import java.util.List;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.QuestionMode;
import tictactoe.app.Session;
import tictactoe.format.LoadOptions;
import tictactoe.format.Notation;
import tictactoe.game.Round;
import tictactoe.storage.FileName;
import tictactoe.storage.LoadedGame;
import tictactoe.storage.SaveFiles;
import tictactoe.storage.StorageException;

/** {@code save} and {@code load}. */
public final class FileCommands implements Feature {
    private final Session session;
    private final SaveFiles files;
    private final SaveOption saveOption;

    public FileCommands(Session session, SaveFiles files, SaveOption saveOption) {
        this.session = session;
        this.files = files;
        this.saveOption = saveOption;
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("save", Command.Argument.EXPECTED, this::save).completedBy(FileName::completions),
                Command.of("load", Command.Argument.EXPECTED, this::load).completedBy(FileName::completions));
    }

    private void save(String typed) throws StorageException {
        String name = FileName.unquote(typed).isEmpty() ? SaveFiles.freeName() : FileName.unquote(typed);
        Round round = session.mode().round();
        if (!files.wouldReplace(name)) {
            saySaved(name, files.update(name, round));
        } else if (session.view().isTerminal()) {
            QuestionMode.ask(session, text("confirm.replace", name), () -> replace(name, round));
        } else {
            say("save.exists", name);
        }
    }

    private void replace(String name, Round round) {
        try {
            saySaved(name, files.write(name, round));
        } catch (StorageException e) {
            session.say(e.describe(session.language()));
        }
    }

    private void saySaved(String name, List<String> keptIn) {
        keptIn.forEach(earlier -> say("save.earlier", name, earlier));
        say("save.done", name);
    }

    private void load(String typed) throws StorageException {
        if (FileName.unquote(typed).isEmpty()) {
            say("load.which");
        } else {
            load(FileAndGame.parse(typed));
        }
    }

    void load(FileAndGame wanted) throws StorageException {
        LoadedGame loaded = LoadedGame.read(wanted.name(), loadOptions(wanted.game()));
        files.adopt(loaded);
        boolean switched = loaded.round().isLettered() && session.suggestNotation(Notation.GOMOKU);
        session.start(loaded.round());
        sayNotes(loaded);
        if (switched) {
            String example = session.labels().cell(session.game().rules().centre());
            session.say(session.messages("setup").get("notation.gomoku", example));
        }
        saveOption.stop();
    }

    LoadOptions loadOptions(int game) {
        Round now = session.round();
        return new LoadOptions(game, null, now.game().rules(), null, session.chosenRule(), now.seed(), now.level());
    }

    public void sayNotes(LoadedGame loaded) {
        loaded.notes(session.language()).forEach(session::say);
        if (loaded.foreign()) {
            new Narrator(session).mentionGomokuNotation();
        }
    }

    private void say(String key, Object... arguments) {
        session.say(text(key, arguments));
    }

    private String text(String key, Object... arguments) {
        return session.messages("disk").get(key, arguments);
    }
}
