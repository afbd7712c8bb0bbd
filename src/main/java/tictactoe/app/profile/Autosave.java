package tictactoe.app.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    private void open(Round round) {
        session.start(round);
        say(games.countUnfinished() > 1 ? "resumed.one_of_several" : "resumed");
        onResume.run();
    }

    /** For the end of the run: each game that is not on disk, as the text of a save file. */
    public List<String> exitLines() {
        List<String> lines = new ArrayList<>();
        for (Round round : unwritten) {
            try {
                games.keep(round);
            } catch (StorageException e) {
                lines.add(session.messages("profile").get("not_kept", e.describe(session.language())));
                new String(SgfWriter.write(round), UTF_8)
                        .lines()
                        .map(Messages::harmless)
                        .forEach(lines::add);
            }
        }
        return lines;
    }

    private void say(String key, Object... arguments) {
        session.say(session.messages("profile").get(key, arguments));
    }
}
