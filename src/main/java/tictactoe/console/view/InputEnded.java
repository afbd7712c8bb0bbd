package tictactoe.console.view;

/** Nothing more will be typed: the player quit, the pipe ended, or the terminal is gone. */
public final class InputEnded extends RuntimeException {}
