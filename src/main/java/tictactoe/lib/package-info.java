/** What features are built on: the engine, proofs, file formats and the protocol. None of it knows a screen. Internal. */
package tictactoe.lib;
