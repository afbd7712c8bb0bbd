/** The files that are kept between runs. See {@code docs/saves.md}. Internal. */
package tictactoe.lib.storage.state;
