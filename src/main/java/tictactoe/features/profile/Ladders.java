package tictactoe.features.profile;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Result;
import tictactoe.core.loop.Session;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.Statistics;

/** Searches for a board's ladder once that matters, and finds the results that pass a level. */
public final class Ladders {
    /** On a board of up to this many cells, nobody has to wait for the search. */
    private static final int TINY_BOARD = 9;

    private final Session session;
    private final Profile profile;

    /** They enter the record with the next result on their board, so that looking at the record never changes it. */
    private final Map<BoardKind, Ladder> unstored = new HashMap<>();

    Ladders(Session session, Profile profile) {
        this.session = session;
        this.profile = profile;
    }

    void addTo(Statistics statistics) {
        unstored.forEach(statistics::setLadder);
    }

    /** Adds the board's ladder to these statistics if they lack it, unless the player stops the search. Then it goes on. */
    void search(BoardKind board, Statistics statistics, Runnable then) {
        if (statistics.ladders().containsKey(board)) {
            then.run();
            return;
        }
        LadderSearch search = new LadderSearch(
                board.start(session.presenters().rules()).orElseThrow().board());
        session.searchOrStop(progress -> search.find(), found -> {
            found.ifPresent(ladder -> unstored.put(board, ladder));
            addTo(statistics);
            then.run();
        });
    }

    /** A record that cannot be read shows none. */
    public Progress progress(BoardKind board) {
        return new Progress(board, profile.read().orElseGet(Statistics::new));
    }

    /** Gives the {@link #progress}, after the search for the ladder where that is quick. */
    public void withProgress(BoardKind board, Consumer<Progress> then) {
        Progress progress = progress(board);
        if (board.rules().cellCount() <= TINY_BOARD) {
            search(board, progress.statistics(), () -> then.accept(progress));
        } else {
            then.accept(progress);
        }
    }

    /** For a result that has just been entered. A win at a low level leads to the next on any ladder. */
    void climb(Result result, Statistics before) {
        BoardKind board = BoardKind.of(result.game());
        boolean won = result.score().won() > 0;
        boolean held = result.score().drawn() > 0 && result.eligibility() == Eligibility.UNAIDED;
        if ((won && result.strength() >= Level.MEDIUM.number())
                || (held && result.strength() > Level.RANDOM.number())) {
            search(board, before, () -> storeAndTell(board, result, before));
        } else {
            storeAndTell(board, result, before);
        }
    }

    private void storeAndTell(BoardKind board, Result result, Statistics before) {
        Optional.ofNullable(unstored.remove(board))
                .ifPresent(ladder -> profile.update(statistics -> statistics.setLadder(board, ladder)));
        Progress now = progress(board);
        boolean drawPasses = now.goal(result.strength()).orElse(Ladder.Goal.WIN) != Ladder.Goal.WIN;
        if (result.eligibility() == Eligibility.UNAIDED
                && (result.score().won() > 0 || (result.score().drawn() > 0 && drawPasses))) {
            profile.promotion().announce(result, now, now.passed() > new Progress(board, before).passed());
        }
    }

    /** Where to go from a level that the player has mastered. */
    public String advice(BoardKind board, int level) {
        Progress progress = progress(board);
        if (level >= progress.top()) {
            return session.text("profile.advice.top");
        }
        boolean drawIsBest = progress.goal(level + 1).equals(Optional.of(Ladder.Goal.DRAW));
        return session.text(drawIsBest ? "profile.advice.draw" : "profile.advice.stronger", level + 1);
    }
}
