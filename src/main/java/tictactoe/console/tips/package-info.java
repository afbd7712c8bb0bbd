/** Short tips for someone in a terminal. Internal. */
package tictactoe.console.tips;
