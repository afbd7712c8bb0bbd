/** The files that are kept between runs. See {@code docs/memory.md}. Internal. */
package tictactoe.storage.state;
