/** The door to game files of every format, and the formats besides SGF. Internal. */
package tictactoe.format.file;
