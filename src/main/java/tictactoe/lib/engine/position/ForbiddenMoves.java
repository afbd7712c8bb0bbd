package tictactoe.lib.engine.position;

/**
 * Judges X's moves in renju. A cell's patterns tell of overlines and fours. Whether a three is real can hang on marks
 * anywhere on the board, so the few cells that the patterns do not clear, the suspects, are judged after every move.
 */
final class ForbiddenMoves {
    // What a line adds to a cell's tally. Each is more than the lesser ones can add up to, but for two fours.
    private static final int THREE = 1;
    private static final int FOUR = 8;
    private static final int FOUL = 2 * FOUR;
    private static final int FIVE = 128;
    /** By two of X's patterns. */
    private static final int[] TALLIES = new int[1 << 8];

    /** The two sets of cells that are kept. */
    private static final int SUSPECTS = 1;

    private static final int FORBIDDEN = 2;

    static {
        for (int patterns = 0; patterns < TALLIES.length; patterns++) {
            TALLIES[patterns] = tallyOfLine(along(patterns, 0)) + tallyOfLine(along(patterns, 1));
        }
    }

    private final Bitboards lines;
    private final ThreatMap sets = new ThreatMap();

    ForbiddenMoves(Bitboards lines) {
        this.lines = lines;
    }

    private static int tallyOfLine(int pattern) {
        return switch (pattern) {
            case LinePattern.FIVE -> FIVE;
            case LinePattern.FOUL -> FOUL;
            case LinePattern.FOUR, LinePattern.OPEN_FOUR -> FOUR;
            case LinePattern.OPEN_THREE, LinePattern.WIDE_OPEN_THREE -> THREE;
            default -> 0;
        };
    }

    private static int tally(int patterns) {
        return TALLIES[patterns & 0xff] + TALLIES[patterns >> 8 & 0xff];
    }

    private static int along(int patterns, int direction) {
        return patterns >> 4 * direction & 0xf;
    }

    /** More than a four and a three. A mark of O can only take patterns from X, so it never makes a suspect. */
    static boolean isSuspect(int patterns) {
        return (tally(patterns) & ~(FOUR + THREE)) != 0;
    }

    /** X's {@link Shape#summary} of a suspect. */
    int summary(int cell, int patterns) {
        if (tally(patterns) >= FIVE) {
            return Shape.summary(LinePattern.FIVE);
        }
        if (!allows(cell, patterns)) {
            return Shape.FORBIDDEN;
        }
        int summary = Shape.summary(patterns);
        return Shape.threatOf(summary) == Threat.DOUBLE_THREE ? Shape.withThreat(summary, Threat.OPEN_THREE) : summary;
    }

    /** Whether X may take a cell, and makes no five by it. */
    private boolean allows(int cell, int patterns) {
        if (tally(patterns) >= FOUL) {
            return false;
        }
        if (!isSuspect(patterns)) {
            return true;
        }
        int real = 0;
        lines.flip(cell, 1);
        for (int direction = 0; direction < Grid.DIRECTIONS && real < 2; direction++) {
            if (tallyOfLine(along(patterns, direction)) == THREE
                    && (opensAFour(cell, direction, 1) || opensAFour(cell, direction, -1))) {
                real++;
            }
        }
        lines.flip(cell, 1);
        return real < 2;
    }

    /** A straight four has no gap, so only the first cell past a mark's run can make one of it. */
    private boolean opensAFour(int mark, int direction, int sign) {
        int steps = sign * (lines.runBeside(0, mark, direction, sign) + 1);
        if (!lines.isEmptyAlong(mark, direction, steps)) {
            return false;
        }
        int next = mark + steps * Grid.step(direction);
        int patterns = lines.patternsOf(next);
        return along(patterns, direction) == LinePattern.OPEN_FOUR && allows(next, patterns);
    }

    /** Keeps the sets in step with a cell's change. */
    void note(int cell, int oldPatterns, int patterns, int oldSummary, int summary) {
        sets.move(0, cell, isSuspect(oldPatterns) ? SUSPECTS : 0, isSuspect(patterns) ? SUSPECTS : 0);
        sets.move(0, cell, Shape.isForbidden(oldSummary) ? FORBIDDEN : 0, Shape.isForbidden(summary) ? FORBIDDEN : 0);
    }

    int forbiddenCount() {
        return sets.count(0, FORBIDDEN);
    }

    /** The lowest suspect above a cell, or {@link Grid#NO_CELL}. */
    int nextSuspect(int after) {
        return sets.count(0, SUSPECTS) == 0 ? Grid.NO_CELL : sets.next(0, SUSPECTS, after);
    }

    int nextForbidden(int after) {
        return forbiddenCount() == 0 ? Grid.NO_CELL : sets.next(0, FORBIDDEN, after);
    }
}
