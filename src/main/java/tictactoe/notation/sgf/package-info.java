/** SGF, the format of saved games. Internal. */
package tictactoe.notation.sgf;
