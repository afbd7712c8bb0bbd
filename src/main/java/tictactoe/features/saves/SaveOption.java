package tictactoe.features.saves;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.lib.storage.SaveFiles;

/** {@code --save}: writes the round in play after every change. What fails is tried again, for the last time at exit. */
final class SaveOption implements Listener {
    private final Session session;
    private final SaveFiles files;
    private final String name;
    private boolean stopped;

    /** The round whose latest write failed. */
    private @Nullable Round behind;

    /** Rounds that were left while the file was behind. They go to its earlier games. */
    private final Deque<Round> leftBehind = new ArrayDeque<>();

    SaveOption(Session session, SaveFiles files, String name) {
        this.session = session;
        this.files = files;
        this.name = name;
    }

    /** Says where a write has put what the file held. */
    void sayKeptIn(List<String> places) {
        places.forEach(place -> session.say("saves.save.earlier", name, place));
    }

    void stop() {
        if (!stopped) {
            session.say("saves.keep.stopped", name);
        }
        stopped = true;
    }

    /** A failure is told before the next prompt. */
    @Override
    public void roundChanged(Round round) {
        catchUp(session::print);
    }

    @Override
    public void awaitingInput() {
        if (isBehind()) {
            catchUp(session::print).ifPresent(failure -> session.print(failure.describe(session.language())));
        }
    }

    @Override
    public void exiting(Consumer<String> out) throws CommandException {
        catchUp(out);
        if (isBehind()) {
            throw new CommandException("saves.keep.behind", name);
        }
    }

    private boolean isBehind() {
        return behind != null || !leftBehind.isEmpty();
    }

    /** Returns why the round in play could not be written. */
    private Optional<CommandException> catchUp(Consumer<String> out) {
        Round round = session.table().round();
        if (behind != null
                && !behind.equals(round)
                && (behind.isBegun() || !behind.tree().isEmpty())
                && !files.isCurrent(name, behind)) {
            leftBehind.add(behind);
        }
        behind = null;
        addLeftToEarlier(out);
        try {
            if (!stopped && !files.isCurrent(name, round)) {
                files.update(name, round).forEach(place -> out.accept(session.text("saves.save.earlier", name, place)));
            }
            return Optional.empty();
        } catch (CommandException e) {
            behind = round;
            return Optional.of(e);
        }
    }

    private void addLeftToEarlier(Consumer<String> out) {
        try {
            for (; !leftBehind.isEmpty(); leftBehind.remove()) {
                out.accept(session.text("saves.keep.rescued", name, files.addToEarlier(name, leftBehind.element())));
            }
        } catch (CommandException stillFailing) {
            // The player was told when the round was in play, and the exit status tells again.
        }
    }
}
