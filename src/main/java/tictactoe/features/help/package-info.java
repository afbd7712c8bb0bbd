/** Help on request, and tips unasked. Internal. */
package tictactoe.features.help;
