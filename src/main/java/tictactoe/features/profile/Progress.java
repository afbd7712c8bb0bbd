package tictactoe.features.profile;

import java.util.Optional;
import tictactoe.core.text.Language;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Rules;

/** How far a player has come on one board, as far as is known with no search. Levels go by their numbers. */
public record Progress(BoardKind board, Statistics statistics) {
    /** Here the last level is perfect, and nobody should have to hold it to finish the ladder. */
    private static final BoardKind CONNECT_FOUR = new BoardKind(new Rules(6, 7, 4), "gravity");

    private Optional<Ladder> ladder() {
        return Optional.ofNullable(statistics.ladders().get(board));
    }

    /** The last level that plays otherwise than the one below it. */
    public int lastDistinct() {
        return ladder().filter(known -> !board.equals(CONNECT_FOUR))
                .map(Ladder::top)
                .orElse(Level.HARD.number());
    }

    /** The last level that there is to pass. */
    public int top() {
        return board.equals(CONNECT_FOUR) ? Level.NINE.number() : lastDistinct();
    }

    /** How many levels are passed. */
    public int passed() {
        return Math.min(top(), statistics.passed(board));
    }

    public boolean isComplete() {
        return passed() == top();
    }

    /** What passes a level. Empty until the ladder is known. */
    Optional<Ladder.Goal> goal(int level) {
        return ladder().map(known -> known.goal(level));
    }

    /** Such as "beat level 2". */
    String task(int level, Language language) {
        return goal(level)
                .map(goal -> language.about("profile.goal", goal, level))
                .orElseGet(() -> language.text("profile.goal.unknown", level));
    }
}
