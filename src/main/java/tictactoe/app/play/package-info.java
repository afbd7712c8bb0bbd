/** Playing a game, and the commands that set one up or read it out. Internal. */
package tictactoe.app.play;
