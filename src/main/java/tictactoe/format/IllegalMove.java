package tictactoe.format;

/** The first item of a move list that cannot be played. */
public final class IllegalMove extends Exception {
    public enum Problem {
        UNREADABLE,
        AFTER_END,
        TAKEN,
        OFF_BOARD
    }

    private final MoveText.Item item;
    private final Problem problem;

    IllegalMove(MoveText.Item item, Problem problem) {
        super(problem + " at move " + item.number());
        this.item = item;
        this.problem = problem;
    }

    public MoveText.Item item() {
        return item;
    }

    public Problem problem() {
        return problem;
    }
}
