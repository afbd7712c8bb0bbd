/** The entry point, and the list of features. Internal, but for {@link tictactoe.cli.Main}. */
package tictactoe.cli;
