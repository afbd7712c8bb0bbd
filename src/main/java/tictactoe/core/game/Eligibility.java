package tictactoe.core.game;

/** What a round's result counts for, from the most to the least. During a round it can only fall. */
public enum Eligibility {
    /** It counts in the score and the record, and a win is one with no help. */
    UNAIDED,
    /** It counts in the score and the record. */
    AIDED,
    /** Another program has played. */
    SCORE_ONLY,
    /** The game has had its result, or was set up. */
    NONE
}
