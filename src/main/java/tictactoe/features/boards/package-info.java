/** Other boards than 3x3, gomoku's rules standard and renju, and its notation. Internal. */
package tictactoe.features.boards;
