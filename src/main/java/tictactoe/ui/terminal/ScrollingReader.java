package tictactoe.ui.terminal;

import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;

/** JLine's reader for plain output. In a terminal that does not know its size, JLine alone would hide the line. */
final class ScrollingReader extends LineReaderImpl {
    ScrollingReader(Terminal terminal) {
        super(terminal, "tictactoe", null);
    }

    @Override
    protected void redisplay(boolean flush) {
        size = FullScreen.usable(size);
        display.resize(size);
        super.redisplay(flush);
    }
}
