/** The game loop, and what modes and commands are made of. Each feature has a package below. Internal. */
package tictactoe.app;
