/** The live board: one frame that fills the window, with keys and clicks. Other features draw through {@code screen}. Internal. */
package tictactoe.features.live;
