/** Seeing the board: patterns, threats, weights and the moves worth trying. */
package tictactoe.engine.position;
