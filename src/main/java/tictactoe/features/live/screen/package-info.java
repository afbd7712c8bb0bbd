/** What a mode shows on the live board, as values. It is all that most features need of the live board. Internal. */
package tictactoe.features.live.screen;
