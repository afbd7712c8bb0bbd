package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.Display;

/** The lines at the end of the terminal's output that are redrawn in place. Only what changed is sent. */
final class Screen {
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private Size size;
    private Display display;
    private boolean painted;

    Screen(Terminal terminal) {
        this.terminal = terminal;
        this.size = measure();
        this.display = newDisplay();
    }

    /** The last column stays empty, because terminals differ in when they wrap there. */
    int width() {
        return size.getColumns() - 1;
    }

    /** Shows the lines, none wider than {@link #width}, with the terminal's cursor in the last of them. */
    void paint(List<AttributedString> lines, int cursorColumn) {
        List<AttributedString> ended = new ArrayList<>();
        for (AttributedString line : lines) {
            boolean last = ended.size() == lines.size() - 1;
            ended.add(
                    last
                            ? line
                            : new AttributedStringBuilder()
                                    .append(line)
                                    .append('\n')
                                    .toAttributedString());
        }
        display.update(ended, size.cursorPos(lines.size() - 1, cursorColumn));
        painted = true;
    }

    /** Leaves what was painted to the scrollback, and goes to a fresh line. */
    void release() {
        if (painted) {
            terminal.writer().print("\r\n");
            terminal.flush();
        }
        painted = false;
        display = newDisplay();
    }

    private Display newDisplay() {
        Display fresh = new Display(terminal, false);
        fresh.resize(size);
        return fresh;
    }

    /** A serial line or a fresh pseudo-terminal may not know its size. */
    private Size measure() {
        Size measured = terminal.getSize();
        return measured.getColumns() > 1 && measured.getRows() > 0 ? measured : USUAL_SIZE;
    }
}
