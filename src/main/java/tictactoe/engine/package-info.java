/** The door to the engine: the levels, the solver and the tournament player. Internal. */
package tictactoe.engine;
