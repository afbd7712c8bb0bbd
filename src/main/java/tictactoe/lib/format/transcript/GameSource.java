package tictactoe.lib.format.transcript;

/**
 * The games of a file, or of one section of it, in some format. Games count from 1. They are asked for in rising order
 * and {@link #count} comes last, so that one pass over the text can serve.
 */
public interface GameSource {
    default boolean has(int game) {
        return game <= count();
    }

    /** Reads the game that {@link #has} has just found. */
    ParsedGame read(int game) throws InvalidFileException;

    default int count() {
        return 1;
    }

    /** Throws if damage may have hidden some games from {@link #count}. */
    default void requireWhole() throws InvalidFileException {}
}
