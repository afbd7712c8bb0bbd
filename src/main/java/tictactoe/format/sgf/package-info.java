/** SGF, the format of saved games. Internal. */
package tictactoe.format.sgf;
