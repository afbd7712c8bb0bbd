/** The subcommand {@code solve}. Internal. */
package tictactoe.features.solve;
