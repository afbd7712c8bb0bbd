/** Setting puzzles, and solving one. Internal. */
package tictactoe.app.puzzle;
