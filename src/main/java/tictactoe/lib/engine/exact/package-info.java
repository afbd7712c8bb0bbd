/** Proving a win, a draw or a loss where at most 64 cells still matter, and a draw on any board. */
package tictactoe.lib.engine.exact;
