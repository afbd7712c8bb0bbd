/** The command line: options to objects, and failures to exit codes. Internal, but for {@link tictactoe.cli.Main}. */
package tictactoe.cli;
