/** What can be shown, and showing it as plain text. Internal. */
package tictactoe.console.view;
