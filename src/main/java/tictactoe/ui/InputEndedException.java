package tictactoe.ui;

/** The terminal went away while the game waited for a search. */
public final class InputEndedException extends RuntimeException {}
