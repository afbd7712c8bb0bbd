/** The game loop, and the narrator who tells what happened. Features plug into it from the packages below. Internal. */
package tictactoe.console;
