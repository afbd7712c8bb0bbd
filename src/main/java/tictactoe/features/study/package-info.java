/** Stepping through a game, and trying other moves in it. Internal. */
package tictactoe.features.study;
