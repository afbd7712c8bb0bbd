/** Choosing and judging moves. Internal. */
package tictactoe.engine;
