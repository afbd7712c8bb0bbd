/** What a terminal keeps between runs: the unfinished game and the record. Internal. */
package tictactoe.console.memory;
