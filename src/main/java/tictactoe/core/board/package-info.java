/** How cells, moves and boards are typed and printed, under each rule. Internal. */
package tictactoe.core.board;
