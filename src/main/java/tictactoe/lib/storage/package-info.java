/** Files on disk: finding, reading and writing them without ever losing one. Internal. */
package tictactoe.lib.storage;
