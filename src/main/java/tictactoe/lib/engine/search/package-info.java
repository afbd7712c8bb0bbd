/** Estimating the best move by alpha-beta search. Nothing here is a proof. */
package tictactoe.lib.engine.search;
