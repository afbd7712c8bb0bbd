/** The exact solver for gravity boards that fit a {@code long}, and its opening book for Connect Four. */
package tictactoe.lib.engine.gravity;
