/**
 * Whether a side wins within a few moves, decided exactly. It has a board of its own and no weights, so tuning the rest
 * of the engine changes no puzzle.
 */
package tictactoe.lib.engine.mate;
