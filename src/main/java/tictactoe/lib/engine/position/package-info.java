/** The board that the searches play on: patterns, threats, weights and the moves worth trying. */
package tictactoe.lib.engine.position;
