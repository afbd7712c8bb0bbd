/** Messages in both languages, and lines of text in and out. Internal. */
package tictactoe.text;
