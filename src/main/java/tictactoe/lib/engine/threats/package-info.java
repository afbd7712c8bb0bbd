/** Proving a win on a board of any size, by threats that leave few defences. */
package tictactoe.lib.engine.threats;
