/** The computer's ten levels. Internal. */
package tictactoe.features.levels;
