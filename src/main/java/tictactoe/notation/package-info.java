/** Text to values and back: typed cells and SGF files. Internal. */
package tictactoe.notation;
