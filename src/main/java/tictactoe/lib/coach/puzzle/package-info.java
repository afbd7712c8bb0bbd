/** Makes "win in N" puzzles from a seed, and judges the answers. */
package tictactoe.lib.coach.puzzle;
