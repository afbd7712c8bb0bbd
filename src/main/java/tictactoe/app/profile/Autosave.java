package tictactoe.app.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.game.Round;
import tictactoe.storage.StorageException;
import tictactoe.storage.state.KeptGames;
import tictactoe.text.Messages;

/** Keeps every game in which a person has moved, and answers {@code resume}. */
public final class Autosave implements Feature {
    private final Session session;
    private final KeptGames games;
    private final Notices notices;
    private final Runnable onResume;

    /** The rounds that could not be written, the latest last. Each is tried again before every drawing. */
    private final Set<Round> unwritten = new LinkedHashSet<>();

    public Autosave(Session session, KeptGames games, Notices notices, Runnable onResume) {
        this.session = session;
        this.games = games;
        this.notices = notices;
        this.onResume = onResume;
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("resume", this::resume));
    }

    /** For the first screen. */
    public void mentionUnfinished() {
        if (session.view().isTerminal() && session.round().seats().people() > 0 && games.hasUnfinished()) {
            say("waiting");
        }
    }

    @Override
    public void beforeDrawing() {
        if (session.view().isTerminal() && session.round().isBegun()) {
            unwritten.add(session.round());
        }
        unwritten.removeIf(round -> notices.attempt(() -> games.keep(round)));
    }

    /** The game that a puzzle interrupted comes first. */
    private void resume() {
        Round current = session.round();
        boolean inPuzzle = !session.mode().round().equals(current);
        boolean playing = current.game().moveNumber() > 0 && !current.game().isOver();
        if (inPuzzle && (playing || !session.view().isTerminal())) {
            returnToPlay();
        } else if (!session.view().isTerminal()) {
            say("pipe.resume");
        } else {
            try {
                Optional<Round> next = nextUnfinished(current);
                if (next.isPresent()) {
                    open(next.get());
                } else if (inPuzzle) {
                    returnToPlay();
                } else {
                    say(playing && current.isBegun() ? "resume.no_other" : "resume.none");
                }
            } catch (StorageException e) {
                say("resume.failed", e.describe(session.language()));
            }
        }
    }

    /** A round that could not be written is newer than its file. */
    private Optional<Round> nextUnfinished(Round current) throws StorageException {
        Optional<Round> inMemory = unwritten.stream()
                .filter(round -> !round.equals(current) && !round.game().isOver())
                .findFirst();
        return inMemory.isPresent() ? inMemory : games.nextUnfinished(current);
    }

    private void returnToPlay() {
        session.returnToPlay();
        new Narrator(session).introduce();
        say("resumed");
    }

    /** The unfinished games besides the one in play, the latest first. Through a pipe there are none. */
    public List<Round> unfinished(int limit) {
        return list(false)
                .filter(round -> !round.equals(session.round()))
                .limit(limit)
                .toList();
    }

    /** Finished and unfinished games, the one in play and then the latest first. Through a pipe there are none. */
    public Stream<Round> all() {
        return list(true);
    }

    /** The rounds that this run holds stand in for their files, which may be behind. */
    private Stream<Round> list(boolean finishedToo) {
        if (!session.view().isTerminal()) {
            return Stream.empty();
        }
        List<Round> held = new ArrayList<>(unwritten);
        if (session.round().isBegun()) {
            held.remove(session.round());
            held.add(session.round());
        }
        Collections.reverse(held);
        return games.list(held, finishedToo);
    }

    /** Puts one of the kept games in play. */
    public void open(Round round) {
        if (round.equals(session.round())) {
            returnToPlay();
            return;
        }
        session.start(round);
        say(!round.game().isOver() && games.countUnfinished() > 1 ? "resumed.one_of_several" : "resumed");
        onResume.run();
    }

    /** Prints each game that still cannot be kept, as the text of a save file. */
    @Override
    public void atExit(Consumer<String> out) throws StorageException {
        boolean failed = false;
        for (Round round : unwritten) {
            try {
                games.keep(round);
            } catch (StorageException e) {
                failed = true;
                out.accept(session.messages("profile").get("not_kept", e.describe(session.language())));
                new String(SgfWriter.write(round), UTF_8)
                        .lines()
                        .map(Messages::harmless)
                        .forEach(out);
            }
        }
        if (failed) {
            throw new StorageException("profile", "exit.games");
        }
    }

    private void say(String key, Object... arguments) {
        session.say(session.messages("profile").get(key, arguments));
    }
}
