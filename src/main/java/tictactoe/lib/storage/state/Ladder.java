package tictactoe.lib.storage.state;

/**
 * The levels that are worth climbing on one board, by their numbers.
 *
 * @param top the last of them; the levels above it play alike
 * @param beatable the highest level up to which a search found a win against each
 */
public record Ladder(int top, int beatable) {
    /** No search tries a higher level, which would take too long. */
    public static final int HIGHEST_TRIED = 7;

    /** What passes a level, with no help. A win always does. */
    public enum Goal {
        WIN,
        /** No win was found against this level, or one below it. */
        DRAW,
        /** It is not known whether this level can be beaten. */
        WIN_OR_DRAW
    }

    public Goal goal(int level) {
        if (level <= beatable) {
            return Goal.WIN;
        }
        return beatable < HIGHEST_TRIED ? Goal.DRAW : Goal.WIN_OR_DRAW;
    }

    /** How many levels are done, given the highest that were beaten and held to a draw, or 0 for none. */
    int passed(int beaten, int held) {
        return Math.min(top, Math.max(beaten, goal(held) == Goal.WIN ? 0 : held));
    }
}
