/** The live board, and all use of JLine's terminal and reader. Internal. */
package tictactoe.ui.terminal;
