package tictactoe.format.transcript;

/** The games of a file, or of one section of it, in some format. */
public interface GameSource {
    default int count() {
        return 1;
    }

    /** Games count from 1, and are asked for in rising order. */
    ParsedGame read(int game) throws InvalidFileException;

    /** Throws if damage may have hidden some games from {@link #count}. */
    default void requireWhole() throws InvalidFileException {}
}
