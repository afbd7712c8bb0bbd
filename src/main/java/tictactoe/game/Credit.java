package tictactoe.game;

/** What a round's result counts for, from the most to the least. During a round it can only fall. */
public enum Credit {
    /** It counts in the score and the record, and a win is one with no help. */
    UNAIDED,
    /** It counts in the score and the record. */
    AIDED,
    /** Another program has played. */
    SCORE_ONLY,
    /** The game has had its result, or is a puzzle. */
    NONE
}
