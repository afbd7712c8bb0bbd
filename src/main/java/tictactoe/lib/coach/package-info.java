/** Hints and reviews: what the engine finds, with reasons that a player can follow. Internal. */
package tictactoe.lib.coach;
