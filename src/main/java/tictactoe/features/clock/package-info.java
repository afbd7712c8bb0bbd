/** Clocks, and draws by agreement. Internal. */
package tictactoe.features.clock;
