/** What all searches share: a budget, random numbers, windows, and proofs with their table. */
package tictactoe.lib.engine.core;
