/** The game loop and all that touches the outside: keyboard, screen, messages and save files. Internal. */
package tictactoe.console;
