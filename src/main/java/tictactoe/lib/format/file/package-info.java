/** Tells game files apart by their content, and reads the formats besides SGF. Internal. */
package tictactoe.lib.format.file;
