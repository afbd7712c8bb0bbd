/** The searches for the twists: one exact and one Monte Carlo. They see a rule only as a {@code State}. Internal. */
package tictactoe.lib.engine.twists;
