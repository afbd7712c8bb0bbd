package tictactoe.ui.terminal;

import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;

/** Shows the live board while no line is being read, and JLine's reader so shows nothing. */
final class InlineDisplay {
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private final Display display;

    InlineDisplay(Terminal terminal) {
        this.terminal = terminal;
        this.display = new Display(terminal, false);
    }

    /** A serial line or a fresh pseudo-terminal may not know its size. */
    Size size() {
        Size measured = terminal.getSize();
        return measured.getColumns() > 1 && measured.getRows() > 0 ? measured : USUAL_SIZE;
    }

    /** Redraws what has changed, and leaves the terminal's cursor at the end of the text. */
    void show(AttributedString text) {
        Size size = size();
        if (size.getColumns() != display.getColumns() || size.getRows() != display.getRows()) {
            display.resize(size);
            erase();
        }
        List<AttributedString> lines = text.columnSplitLength(size.getColumns(), true, true);
        display.update(
                lines,
                size.cursorPos(lines.size() - 1, lines.get(lines.size() - 1).columnLength()));
    }

    /** It does not flush, so that what is drawn next replaces this without a flicker. */
    void erase() {
        display.reset();
        display.update(List.of(), 0, false);
        terminal.puts(Capability.clr_eos);
    }
}
