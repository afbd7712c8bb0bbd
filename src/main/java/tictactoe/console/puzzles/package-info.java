/** Setting puzzles at the table, and judging their moves. Internal. */
package tictactoe.console.puzzles;
