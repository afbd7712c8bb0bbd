/** The loop, the table and the sessions that it runs, and what modes, commands and views are made of. Internal. */
package tictactoe.core.loop;
