/** What a terminal remembers: the language, the names and the last kind of game. Internal. */
package tictactoe.features.settings;
