/** Saving and loading under names that the player gives. Internal. */
package tictactoe.features.saves;
