package tictactoe.app.profile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.app.Session;
import tictactoe.engine.Level;
import tictactoe.game.Credit;
import tictactoe.game.Result;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.Ladder;
import tictactoe.storage.state.Statistics;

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

    /** Adds the board's ladder to these statistics if they lack it, unless the player stops the search. */
    void search(BoardKind board, Statistics statistics) {
        if (!statistics.ladders().containsKey(board)) {
            // The move that ended a game must not wait for this.
            session.view().draw(session.mode().screen(), List.of());
            LadderSearch search = new LadderSearch(board.start().orElseThrow().board());
            session.view().awaitOrCancel(progress -> search.find()).ifPresent(found -> unstored.put(board, found));
            addTo(statistics);
        }
    }

    /** For a result that has just been entered. A win at a low level leads to the next on any ladder. */
    void climb(Result result, Statistics before) {
        BoardKind board = BoardKind.of(result.game());
        boolean won = result.score().won() > 0;
        boolean held = result.score().drawn() > 0 && result.credit() == Credit.UNAIDED;
        if ((won && result.level().compareTo(Level.MEDIUM) >= 0) || (held && result.level() != Level.RANDOM)) {
            search(board, before);
        }
        Optional.ofNullable(unstored.remove(board))
                .ifPresent(ladder -> profile.update(statistics -> statistics.setLadder(board, ladder)));
        int level = result.level().number();
        if (profile.read()
                .filter(now -> now.passed(board) > before.passed(board))
                .isPresent()) {
            session.say(text(won ? "passed.won" : "passed.held", level, advice(board, level)));
        }
    }

    /** Where to go from a level that the player has mastered. */
    public String advice(BoardKind board, int level) {
        if (level >= top(board)) {
            return text("advice.top");
        }
        boolean drawIsBest = known(board)
                .filter(ladder -> ladder.goal(level + 1) == Ladder.Goal.DRAW)
                .isPresent();
        return text(drawIsBest ? "advice.draw" : "advice.stronger", level + 1);
    }

    /** As far as is known with no search. */
    public int top(BoardKind board) {
        return known(board).map(Ladder::top).orElse(Level.HARD.number());
    }

    private Optional<Ladder> known(BoardKind board) {
        return profile.read().map(statistics -> statistics.ladders().get(board));
    }

    private String text(String key, Object... arguments) {
        return session.messages("profile").get(key, arguments);
    }
}
