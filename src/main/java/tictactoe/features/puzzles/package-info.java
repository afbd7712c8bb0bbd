/** Setting puzzles, and solving one. Internal. */
package tictactoe.features.puzzles;
