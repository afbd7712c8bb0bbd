package tictactoe.console;

/** Whoever takes the computer's turns. */
public interface Opponent extends AutoCloseable {
    /** What the heading calls it. */
    String name(Table table);

    /** Called while it is the computer's turn. The reply has to move on from that, by a move or otherwise. */
    Reply answer(Table table);

    @Override
    default void close() {}
}
