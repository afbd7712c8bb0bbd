package tictactoe.features.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.play.Narrator;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Output;
import tictactoe.lib.format.sgf.SgfWriter;
import tictactoe.lib.storage.state.GameArchive;
import tictactoe.rules.Game;

/** Keeps every game in which a person has moved, and answers {@code resume}. */
final class Autosave implements Listener {
    private final Session session;
    private final GameArchive games;
    private final Notices notices;
    private final Runnable onResume;

    /** The rounds that could not be written, the latest last. Each is tried again at every change and prompt. */
    private final Set<Round> unwritten = new LinkedHashSet<>();

    Autosave(Session session, GameArchive games, Notices notices, Runnable onResume) {
        this.session = session;
        this.games = games;
        this.notices = notices;
        this.onResume = onResume;
    }

    @Override
    public void joined() {
        Round round = session.table().round();
        if (round.seats().people() > 0 && games.hasUnfinishedBesides(round)) {
            session.say("profile.waiting");
        }
    }

    /** A copy of the game in play, from a file or from {@code setup}, is a board to try moves and ask for hints on. */
    @Override
    public void roundStarting(Round next) {
        Round round = session.table().round();
        if (round.isBegun() && next.eligibility() != Eligibility.UNAIDED && goesOnFrom(next.game(), round.game())) {
            round.limitEligibility(Eligibility.AIDED);
            roundChanged(round);
        }
    }

    private static boolean goesOnFrom(Game copy, Game game) {
        return !game.isOver()
                && copy.rules().equals(game.rules())
                && game.rules().cells().stream()
                        .allMatch(cell -> game.board().isFree(cell)
                                || game.board().at(cell) == copy.board().at(cell));
    }

    @Override
    public void roundChanged(Round round) {
        if (round.isBegun()) {
            unwritten.add(round);
        }
        write();
    }

    @Override
    public void awaitingInput() {
        write();
    }

    private void write() {
        unwritten.removeIf(round -> notices.attempt(() -> games.keep(round)));
    }

    /** The game that a puzzle interrupted comes first. */
    void resume() throws CommandException {
        Round current = session.table().round();
        boolean inPuzzle = !session.round().equals(current);
        boolean playing = (current.isBegun() || current.game().moveNumber() > 0)
                && !current.game().isOver();
        Optional<Round> next;
        try {
            next = inPuzzle && playing ? Optional.empty() : nextUnfinished(current);
        } catch (CommandException e) {
            throw new CommandException("profile.resume.failed", e);
        }
        if (next.isPresent()) {
            open(next.get());
        } else if (inPuzzle) {
            returnToPlay(session);
        } else {
            session.say(playing && current.isBegun() ? "profile.resume.no_other" : "profile.resume.none");
        }
    }

    /** A round that could not be written is newer than its file. */
    private Optional<Round> nextUnfinished(Round current) throws CommandException {
        Optional<Round> inMemory = unwritten.stream()
                .filter(round -> !round.equals(current) && !round.game().isOver())
                .findFirst();
        return inMemory.isPresent() ? inMemory : games.nextUnfinished(current);
    }

    static void returnToPlay(Session session) {
        session.returnToPlay();
        new Narrator(session).introduce();
        session.say("profile.resumed");
    }

    /**
     * Finished and unfinished games, the one in play and then the latest first. The rounds that this run holds stand in
     * for their files, which may be behind.
     */
    Stream<Round> all() {
        List<Round> held = new ArrayList<>(unwritten);
        if (session.table().round().isBegun()) {
            held.remove(session.table().round());
            held.add(session.table().round());
        }
        Collections.reverse(held);
        return games.list(held);
    }

    /** Puts one of the kept games in play. */
    void open(Round round) {
        if (round.equals(session.table().round())) {
            returnToPlay(session);
            return;
        }
        session.table().start(round);
        session.say(
                !round.game().isOver() && games.countUnfinished() > 1
                        ? "profile.resumed.one_of_several"
                        : "profile.resumed");
        onResume.run();
    }

    /** Prints each game that still cannot be kept, as the text of a save file. */
    @Override
    public void exiting(Consumer<String> out) throws CommandException {
        boolean failed = false;
        for (Round round : unwritten) {
            try {
                games.keep(round);
            } catch (CommandException e) {
                failed = true;
                out.accept(session.text("profile.not_kept", e.describe(session.language())));
                new String(SgfWriter.write(round), UTF_8)
                        .lines()
                        .map(Output::sanitize)
                        .forEach(out);
            }
        }
        if (failed) {
            throw new CommandException("profile.exit.games");
        }
    }
}
