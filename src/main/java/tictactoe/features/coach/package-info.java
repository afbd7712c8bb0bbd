/** The coach's commands, and its findings in a player's words. Internal. */
package tictactoe.features.coach;
