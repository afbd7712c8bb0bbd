/** A game as it is played and kept: its tree of moves, its seats, its result, and the random player. No I/O. Internal. */
package tictactoe.core.game;
