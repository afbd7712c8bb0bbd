/** The engine's entry points: the levels, the solver and the tournament player. Internal. */
package tictactoe.lib.engine;
