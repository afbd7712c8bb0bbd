/** What a typed line means. Internal. */
package tictactoe.console.input;
