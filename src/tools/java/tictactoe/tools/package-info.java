/** Benchmarks and the weight trainer. They are built with the tests, whose helpers they use, and stay out of the jar. */
package tictactoe.tools;
