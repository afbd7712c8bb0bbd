/**
 * The rules of the game as immutable values, with no I/O, clock or randomness. This is the one package that other
 * programs may build on.
 */
package tictactoe.rules;
