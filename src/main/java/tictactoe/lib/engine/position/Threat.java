package tictactoe.lib.engine.position;

/** What one more mark on a cell would make, with all four directions taken together. Higher is more forcing. */
public final class Threat {
    public static final int NONE = 0;
    public static final int OPEN_THREE = 1;
    public static final int DOUBLE_THREE = 2;
    public static final int FOUR = 3;
    /** A four, and a closed three that can become the next four. */
    static final int FOUR_AND_MORE = 4;

    public static final int FOUR_THREE = 5;
    /** An open four or two fours: two different cells would then win, and only one can be blocked. */
    public static final int DOUBLE_FOUR = 6;

    public static final int FIVE = 7;
    public static final int COUNT = 8;

    private Threat() {}

    /** Takes a cell's strongest two line patterns. */
    static int of(int best, int second) {
        if (best == LinePattern.FIVE) {
            return FIVE;
        }
        if (best == LinePattern.OPEN_FOUR || second == LinePattern.FOUR) {
            return DOUBLE_FOUR;
        }
        if (best == LinePattern.FOUR) {
            return second >= LinePattern.OPEN_THREE ? FOUR_THREE : second >= LinePattern.THREE ? FOUR_AND_MORE : FOUR;
        }
        return second >= LinePattern.OPEN_THREE ? DOUBLE_THREE : best >= LinePattern.OPEN_THREE ? OPEN_THREE : NONE;
    }
}
