/** Makes a view of the friend's link. Internal. */
package tictactoe.features.friend.terminal;
