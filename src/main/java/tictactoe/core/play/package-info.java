/** The play mode, the computer's turn, the words for what happens, and the commands that every game has. Internal. */
package tictactoe.core.play;
