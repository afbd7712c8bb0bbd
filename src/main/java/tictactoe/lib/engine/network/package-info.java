/** Two small neural networks for five in a row: who stands better, and which move is likely to be the best. */
package tictactoe.lib.engine.network;
