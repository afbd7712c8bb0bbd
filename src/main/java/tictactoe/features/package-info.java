/** The optional parts of the game, a folder each. {@link tictactoe.cli.Features} lists them. Internal. */
package tictactoe.features;
