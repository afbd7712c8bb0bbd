package tictactoe.app.files;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

/** {@code save} and {@code load}, and the file that {@code --save} keeps up to date. */
public final class FileCommands implements Feature {
    private final Session session;
    private final SaveFiles files;
    private @Nullable String autosaveName;

    /** The round in play is written to {@code autosaveName} after every change, unless that is null. */
    public FileCommands(Session session, SaveFiles files, @Nullable String autosaveName) {
        this.session = session;
        this.files = files;
        this.autosaveName = autosaveName;
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("save", Command.Argument.EXPECTED, this::save).completedBy(FileName::completions),
                Command.of("load", Command.Argument.EXPECTED, this::load).completedBy(FileName::completions));
    }

    private void save(String typed) throws StorageException {
        String name = FileName.unquote(typed).isEmpty() ? SaveFiles.freeName() : FileName.unquote(typed);
        Runnable write = () -> {
            if (write(name, session.mode().round())) {
                say("save.done", name);
            }
        };
        if (!files.wouldReplace(name)) {
            write.run();
        } else if (session.view().isTerminal()) {
            QuestionMode.ask(session, text("confirm.replace", name), write);
        } else {
            say("save.exists", name);
        }
    }

    /** False, with a message, if it failed. */
    private boolean write(String name, Round round) {
        try {
            files.write(name, round).ifPresent(earlier -> say("save.earlier", name, earlier));
            return true;
        } catch (StorageException e) {
            session.say(e.describe(session.language()));
            return false;
        }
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
        stopAutosave();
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

    /** For when another file's game is opened. */
    public void stopAutosave() {
        if (autosaveName != null) {
            say("keep.stopped", autosaveName);
            autosaveName = null;
        }
    }

    /** A write that fails is tried again before the next drawing. */
    @Override
    public void beforeDrawing() {
        if (autosaveName == null || files.isCurrent(autosaveName, session.round())) {
            return;
        }
        try {
            if (files.wouldReplace(autosaveName)) {
                say("keep.changed", autosaveName);
            } else {
                write(autosaveName, session.round());
            }
        } catch (StorageException e) {
            session.say(e.describe(session.language()));
        }
    }

    /** Fails if the last change could not be written. */
    public void requireSaved() throws StorageException {
        if (autosaveName != null && !files.isCurrent(autosaveName, session.round())) {
            throw new StorageException("disk", "keep.behind", autosaveName);
        }
    }

    private void say(String key, Object... arguments) {
        session.say(text(key, arguments));
    }

    private String text(String key, Object... arguments) {
        return session.messages("disk").get(key, arguments);
    }
}
