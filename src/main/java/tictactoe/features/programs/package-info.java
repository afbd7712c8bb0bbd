/** Another program in the computer's seat, and this one as an engine for others. Internal. */
package tictactoe.features.programs;
