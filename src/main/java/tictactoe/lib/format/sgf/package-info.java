/** SGF, the format of saved games. Internal. */
package tictactoe.lib.format.sgf;
