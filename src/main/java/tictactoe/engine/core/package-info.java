/** What all searches share: a budget, dice, and proofs with their table. */
package tictactoe.engine.core;
