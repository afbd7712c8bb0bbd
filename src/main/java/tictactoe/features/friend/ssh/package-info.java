/** The SSH server: who gets in, and the link to the one who has. It knows nothing of the game. Internal. */
package tictactoe.features.friend.ssh;
