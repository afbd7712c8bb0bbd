/** Messages in both languages, words and numbers as people type them, and lines of text in and out. Internal. */
package tictactoe.core.text;
