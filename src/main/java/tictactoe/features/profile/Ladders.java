package tictactoe.features.profile;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Result;
import tictactoe.core.loop.Session;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.Statistics;

/** Searches for a board's ladder once that matters, and tells the player of each level that they pass. */
public final class Ladders {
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
        boolean won = result.score().won() > 0;
        Optional.ofNullable(unstored.remove(board))
                .ifPresent(ladder -> profile.update(statistics -> statistics.setLadder(board, ladder)));
        int level = result.strength();
        if (profile.read()
                .filter(now -> now.passed(board) > before.passed(board))
                .isPresent()) {
            session.say(won ? "profile.passed.won" : "profile.passed.held", level, advice(board, level));
        }
    }

    /** Where to go from a level that the player has mastered. */
    public String advice(BoardKind board, int level) {
        if (level >= top(board)) {
            return session.text("profile.advice.top");
        }
        boolean drawIsBest = known(board)
                .filter(ladder -> ladder.goal(level + 1) == Ladder.Goal.DRAW)
                .isPresent();
        return session.text(drawIsBest ? "profile.advice.draw" : "profile.advice.stronger", level + 1);
    }

    /** As far as is known with no search. */
    public int top(BoardKind board) {
        return known(board).map(Ladder::top).orElse(Level.HARD.number());
    }

    private Optional<Ladder> known(BoardKind board) {
        return profile.read().map(statistics -> statistics.ladders().get(board));
    }
}
