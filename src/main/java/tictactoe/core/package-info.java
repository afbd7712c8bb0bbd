/**
 * The whole 3x3 game in plain output. It needs only {@code rules}, and names no feature. This package starts it from the
 * command line, and a {@link tictactoe.core.Feature} is how anything else plugs in. Internal.
 */
package tictactoe.core;
