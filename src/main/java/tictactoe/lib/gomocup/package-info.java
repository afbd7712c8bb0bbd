/** The Gomocup (Piskvork) protocol, as a thin shell over the engine. Internal. */
package tictactoe.lib.gomocup;
