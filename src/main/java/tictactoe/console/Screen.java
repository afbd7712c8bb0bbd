package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;

/** The lines at the end of the terminal's output that are redrawn in place. Only what changed is sent. */
final class Screen {
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private Size size;
    private Display display;
    private List<AttributedString> painted = List.of();
    private int cursorColumn;

    Screen(Terminal terminal) {
        this.terminal = terminal;
        this.size = measure();
        this.display = newDisplay();
    }

    /** The last column stays empty, because terminals differ in when they wrap there. */
    int width() {
        return size.getColumns() - 1;
    }

    int height() {
        return size.getRows();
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
        painted = lines;
        this.cursorColumn = cursorColumn;
    }

    /** Leaves what was painted to the scrollback, and goes to a fresh line. */
    void release() {
        send(painted.isEmpty() ? "" : "\r\n");
        forget();
    }

    /** Wipes what was painted and nothing above it, and measures the window again. */
    void erase() {
        size = measure();
        if (!painted.isEmpty()) {
            terminal.puts(Capability.carriage_return);
            for (int row = rowsAboveCursor(); row > 0; row--) {
                terminal.puts(Capability.cursor_up);
            }
            terminal.puts(Capability.clr_eos);
        }
        forget();
    }

    private int rowsAboveCursor() {
        int rows = painted.size() - 1;
        if (rewrapsLines()) {
            rows += cursorColumn / size.getColumns();
            for (AttributedString line : painted.subList(0, painted.size() - 1)) {
                rows += Math.max(0, line.columnLength() - 1) / size.getColumns();
            }
        }
        return rows;
    }

    /**
     * In a narrower window some terminals cut long lines and others wrap them, and none says which. Assuming a cut may
     * leave a stale line, but assuming a wrap could wipe the player's scrollback, so that takes a known terminal.
     */
    private boolean rewrapsLines() {
        return Stream.of("tmux", "screen", "alacritty", "foot", "xterm-kitty", "xterm-ghostty")
                        .anyMatch(terminal.getType()::startsWith)
                || Stream.of("TERM_PROGRAM", "VTE_VERSION", "KONSOLE_VERSION", "WT_SESSION")
                        .anyMatch(name -> System.getenv(name) != null);
    }

    /** Sends codes that draw nothing. */
    void send(String codes) {
        terminal.writer().print(codes);
        terminal.flush();
    }

    private void forget() {
        painted = List.of();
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
