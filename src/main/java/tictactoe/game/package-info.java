/** A game as it is played and kept: its tree of moves, its seats and its result. No I/O. Internal. */
package tictactoe.game;
