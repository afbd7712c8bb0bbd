package tictactoe.lib.engine.mate;

/**
 * How many more marks one side needs in each window. A window is dead once it holds an opposing mark or, where an
 * overline wins nothing, has an own mark at an end. Filling any other window wins, under every rule.
 */
public final class WindowCounts {
    /** Added for each mark that kills a window, so that a dead one needs more than any game has moves. */
    static final int DEAD = 1024;

    /** The windows that need at most this many marks are kept in lists. */
    static final int LISTED = 3;

    private final WindowIndex windows;
    private final boolean overlineWins;
    private final int[] needs;
    private final int[][] lists;
    private final int[] sizes = new int[LISTED + 1];
    private final int[] places;

    public WindowCounts(WindowIndex windows, int winLength, boolean overlineWins) {
        this.windows = windows;
        this.overlineWins = overlineWins;
        needs = new int[windows.count()];
        places = new int[windows.count()];
        lists = new int[LISTED + 1][windows.count()];
        for (int window = 0; window < needs.length; window++) {
            set(window, winLength);
        }
    }

    /** Adds (1) or removes (-1) a mark of this side. */
    public void own(int cell, int sign) {
        add(windows.through(cell), -sign);
        if (!overlineWins) {
            add(windows.beside(cell), sign * DEAD);
        }
    }

    /** Adds (1) or removes (-1) a mark of the other side. */
    public void theirs(int cell, int sign) {
        add(windows.through(cell), sign * DEAD);
    }

    private void add(int[] changed, int change) {
        for (int window : changed) {
            int old = needs[window];
            if (old <= LISTED) {
                int last = lists[old][--sizes[old]];
                lists[old][places[window]] = last;
                places[last] = places[window];
            }
            set(window, old + change);
        }
    }

    private void set(int window, int need) {
        needs[window] = need;
        if (need <= LISTED) {
            places[window] = sizes[need];
            lists[need][sizes[need]++] = window;
        }
    }

    public int of(int window) {
        return needs[window];
    }

    /** How many windows need exactly {@code need} marks, which is at most {@link #LISTED}. */
    public int count(int need) {
        return sizes[need];
    }

    int[] cellsOf(int need, int index) {
        return windows.cellsOf(lists[need][index]);
    }

    /** Whether a mark on this cell would kill, by making it too long, a window that needs at most {@code need}. */
    boolean spoils(int cell, int need) {
        if (!overlineWins) {
            for (int window : windows.beside(cell)) {
                if (needs[window] <= need) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Whether a mark might be one that renju forbids. An overline fills a dead window, two fours are two windows, and
     * so is each of two open threes.
     */
    boolean mayFoul(int cell) {
        int fours = 0;
        int threes = 0;
        int threeDirections = 0;
        for (int window : windows.through(cell)) {
            int need = needs[window];
            if (need > DEAD && need % DEAD == 1) {
                return true;
            }
            fours += need == 2 ? 1 : 0;
            if (need == 3) {
                threes++;
                threeDirections |= 1 << windows.directionOf(window).ordinal();
            }
        }
        return fours >= 2 || (threes >= 4 && Integer.bitCount(threeDirections) >= 2);
    }

    /**
     * Whether this side, to move, cannot fill a window within {@code moves} against someone who only blocks. Erdős and
     * Selfridge showed that for when the windows, each counted as 2 to the minus its need, add up to less than a half.
     */
    boolean isHopeless(int moves) {
        int sum = 0;
        for (int need : needs) {
            sum += need <= moves ? 1 << (moves - need) : 0;
        }
        return 2 * sum < 1 << moves;
    }
}
