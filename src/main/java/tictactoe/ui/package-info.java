/** What is shown, as values, and the view that prints them as plain lines. Internal. */
package tictactoe.ui;
