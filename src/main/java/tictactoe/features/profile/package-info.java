/** What a terminal keeps between runs: the games and the record. A pipe neither reads nor writes them. Internal. */
package tictactoe.features.profile;
