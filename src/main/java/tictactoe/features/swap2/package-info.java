/** The opening rule swap2: its turns, its choices and its commands. Internal. */
package tictactoe.features.swap2;
