package tictactoe.app.files;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.game.Round;
import tictactoe.storage.SaveFiles;
import tictactoe.storage.StorageException;

/** {@code --save}: writes the round in play after every change. What fails is tried again, for the last time at exit. */
public final class SaveOption implements Feature {
    private final Session session;
    private final SaveFiles files;
    private final @Nullable String name;
    private boolean stopped;
    /** The round whose latest write failed. */
    private @Nullable Round behind;
    /** Rounds that were left while the file was behind. They go to its earlier games. */
    private final Deque<Round> leftBehind = new ArrayDeque<>();

    /** With no name, it does nothing. */
    public SaveOption(Session session, SaveFiles files, @Nullable String name) {
        this.session = session;
        this.files = files;
        this.name = name;
    }

    /** Says where a write has put what the file held. */
    public void sayKeptIn(List<String> places) {
        places.forEach(place -> session.say(text("save.earlier", place)));
    }

    /** For when another file's game is opened. */
    public void stop() {
        if (name != null && !stopped) {
            session.say(text("keep.stopped", ""));
            stopped = true;
        }
    }

    @Override
    public void beforeDrawing() {
        catchUp(session::say).ifPresent(failure -> session.say(failure.describe(session.language())));
    }

    @Override
    public void atExit(Consumer<String> out) throws StorageException {
        catchUp(out);
        if (name != null && (behind != null || !leftBehind.isEmpty())) {
            throw new StorageException("disk", "keep.behind", name);
        }
    }

    /** Returns why the round in play could not be written. */
    private Optional<StorageException> catchUp(Consumer<String> out) {
        if (name == null) {
            return Optional.empty();
        }
        Round round = session.round();
        if (behind != null
                && !behind.equals(round)
                && (behind.isBegun() || !behind.tree().isEmpty())
                && !files.isCurrent(name, behind)) {
            leftBehind.add(behind);
        }
        behind = null;
        addLeftToEarlier(name, out);
        try {
            if (!stopped && !files.isCurrent(name, round)) {
                files.update(name, round).forEach(place -> out.accept(text("save.earlier", place)));
            }
            return Optional.empty();
        } catch (StorageException e) {
            behind = round;
            return Optional.of(e);
        }
    }

    private void addLeftToEarlier(String file, Consumer<String> out) {
        try {
            for (; !leftBehind.isEmpty(); leftBehind.remove()) {
                out.accept(text("keep.rescued", files.addToEarlier(file, leftBehind.element())));
            }
        } catch (StorageException stillFailing) {
            // The player was told when the round was in play, and the exit status tells again.
        }
    }

    private String text(String key, String otherFile) {
        return session.messages("disk").get(key, String.valueOf(name), otherFile);
    }
}
