package tictactoe.lib.format.transcript;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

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
        /** The move at which the lines fail as one game. */
        A_GAME_EACH_LINE,
        /** Its text. */
        TITLE,
        /** Its text. */
        TEXT_BELOW,
        ORDER_MADE_UP,
        /** The rows, the columns and the win length. */
        DIAGRAM,
        /** The name of the encoding. */
        ENCODING_GUESSED,
        /** The names of the properties or tags. */
        NOT_KEPT,
        MARKS_NOT_KEPT,
        LIBRARY_CUT_OFF,
        /** How many. */
        MOVES_DROPPED,
        RULE_MISSING,
        /** The file's rule, and the variant in its place. */
        RULE_UNKNOWN,
        /** As {@link #RULE_UNKNOWN}. */
        RULE_CARO,
        RULE_INFERRED,
        RULE_OF_RENLIB,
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
        /** The first value that was left out, its line, and how many were. */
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

    /** Empty if there are no such properties or tags. */
    public static Optional<Note> notKept(Collection<String> names) {
        String shown = SourceSpan.unplaced(String.join(" ", names)).shown();
        return names.isEmpty() ? Optional.empty() : Optional.of(of(Kind.NOT_KEPT, shown));
    }
}
