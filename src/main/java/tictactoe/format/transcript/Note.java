package tictactoe.format.transcript;

import java.util.List;

/** Something that a player should know about how a file was read. A detail may be text from the file. */
public record Note(Kind kind, List<Object> details) {
    public enum Kind {
        /** This game's number, and how many there are. */
        ONE_OF_MANY,
        GAME_UNNAMED,
        /** What the file calls the game. */
        OTHER_GAME,
        /** The rows and the columns that were assumed. */
        MOVE_LIST,
        RULE_MISSING,
        /** The file's rule, and the variant in its place. */
        RULE_UNKNOWN,
        RULE_INFERRED,
        RULE_OF_PLAY_OK,
        RULE_UNFIT,
        /** The property and its value. */
        VALUE_UNKNOWN,
        /** The mark to move. */
        SIDE_GUESSED,
        /** How many. */
        PASSES,
        /** The number of the forbidden move. */
        MOVES_AFTER_FOUL,
        /** The first value that was left out, and its line. */
        VARIATION_DROPPED,
        /** The file's words for a result that the board does not show, and the winner. */
        RESULT_WIN,
        /** The file's words. */
        RESULT_DRAW,
        /** The file's words. */
        RESULT_UNCLEAR,
        RESULT_FORFEIT
    }

    public static Note of(Kind kind, Object... details) {
        return new Note(kind, List.of(details));
    }
}
