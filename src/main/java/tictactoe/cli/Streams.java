package tictactoe.cli;

import java.io.InputStream;
import tictactoe.text.Output;

/** Standard input, output and error. */
record Streams(InputStream in, Output out, Output err) {}
