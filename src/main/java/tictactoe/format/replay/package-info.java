/** What every file format boils down to, and how that becomes a game. Internal. */
package tictactoe.format.replay;
