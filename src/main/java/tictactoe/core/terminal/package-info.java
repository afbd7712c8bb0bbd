/** Plain output, and where its lines come from: a pipe, or JLine's reader in a terminal. Internal. */
package tictactoe.core.terminal;
