package tictactoe.cli;

import tictactoe.storage.Failure;
import tictactoe.text.Language;

/** A command of the command line, once picocli has filled in its options. */
interface Program {
    /** Returns the exit status. */
    int run(Streams streams, Language language) throws UsageError, Failure;
}
