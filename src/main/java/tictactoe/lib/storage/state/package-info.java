/** The files that are kept between runs. See {@code docs/formats.md}. Internal. */
package tictactoe.lib.storage.state;
