package tictactoe.console;

/** Nothing more will be typed: the pipe ended, Ctrl-D was pressed, or the terminal is gone. */
final class InputEnded extends RuntimeException {}
