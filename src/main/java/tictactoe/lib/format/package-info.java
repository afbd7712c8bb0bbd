/** Text to values and back: cells and move lists here, and files in the packages below. Internal. */
package tictactoe.lib.format;
