/** Makes "win in N" puzzles from a seed, and judges the answers, with an exact search of its own. Internal. */
package tictactoe.lib.coach.puzzle;
