package tictactoe.core.loop;

/** How a {@link View} shows the game. */
public enum Style {
    /** One board, redrawn in place. */
    LIVE,
    /** Scrolling lines, with a drawing after every move. */
    PLAIN,
    /** Scrolling lines, with a drawing only on request. */
    WORDS
}
