/** The steps that a file of any format describes, and how they are replayed as a game. Internal. */
package tictactoe.lib.format.transcript;
