/** Another program in the computer's seat. Internal. */
package tictactoe.console.program;
