/** What each typed command does. Internal. */
package tictactoe.console.commands;
