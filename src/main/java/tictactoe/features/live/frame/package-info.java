/** Paints a screen as the full-window frame of the live board. It touches no terminal. Internal. */
package tictactoe.features.live.frame;
