/** Many games between two players, each a level or another program, and what they add up to. Internal. */
package tictactoe.features.match;
