/** The levels and other programs as players, and the opening rule swap2, which both can play. Internal. */
package tictactoe.lib.players;
