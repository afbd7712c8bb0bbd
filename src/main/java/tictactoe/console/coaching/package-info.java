/** The coach's commands: what it finds, put into words and onto the board. Internal. */
package tictactoe.console.coaching;
