/** What an action does: turns, undo, rounds and the score. Actions go in and events come out, with no I/O. Internal. */
package tictactoe.session;
