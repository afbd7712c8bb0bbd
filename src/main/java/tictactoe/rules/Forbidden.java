package tictactoe.rules;

/** What X may not make in renju, unless the same move makes exactly five. The first kind that applies is named. */
public enum Forbidden {
    /** A run of six or more. */
    OVERLINE,
    /** Two fours, which may share a line. A four is one stone short of exactly five. */
    DOUBLE_FOUR,
    /** Two threes, each of which X could lawfully make into a four that is open at both ends. */
    DOUBLE_THREE
}
