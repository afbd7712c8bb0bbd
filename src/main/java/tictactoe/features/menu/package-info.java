/** Choosing from lists, for a player who would rather not type. Internal. */
package tictactoe.features.menu;
