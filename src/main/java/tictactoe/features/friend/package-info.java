/** A game with a friend on another machine, who joins with {@code ssh}. Internal. */
package tictactoe.features.friend;
