/** Proving a win, a draw or a loss where at most 64 cells still matter. */
package tictactoe.engine.exact;
