package tictactoe.features.live;

import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import tictactoe.core.terminal.RawTerminal;
import tictactoe.features.live.frame.Frame;

/** Shows frames on the terminal's alternate screen, where it sends only what has changed, and tracks clicks. */
final class FullScreen {

    private final Terminal terminal;
    private final boolean mouse;
    private final Display display;
    private boolean entered;

    FullScreen(Terminal terminal, boolean mouse) {
        this.terminal = terminal;
        this.mouse = mouse;
        display = new Display(terminal, true);
        display.setScrollOptimization(false);
    }

    Size size() {
        return RawTerminal.usable(terminal.getSize());
    }

    /** Whether the window has changed since the last frame. */
    boolean isStale() {
        Size size = size();
        return !entered || size.getColumns() != display.getColumns() || size.getRows() != display.getRows();
    }

    /** The next frame is sent whole. */
    void invalidate() {
        display.clear();
    }

    void show(Frame frame, Size size) {
        if (!entered) {
            entered = true;
            terminal.puts(Capability.enter_ca_mode);
            terminal.puts(Capability.keypad_xmit);
            if (mouse) {
                terminal.trackMouse(Terminal.MouseTracking.Normal);
            }
            invalidate();
        }
        if (size.getColumns() != display.getColumns() || size.getRows() != display.getRows()) {
            display.resize(size);
            invalidate();
        }
        // Without a line feed, the display would take a line to wrap into the next.
        List<AttributedString> lines = new ArrayList<>(frame.lines());
        for (int line = 0; line < lines.size() - 1; line++) {
            lines.set(line, AttributedStringBuilder.append(lines.get(line), "\n"));
        }
        display.update(lines, size.cursorPos(frame.caretLine(), frame.caretColumn()));
    }

    /** Goes back to the normal screen, until the next frame is shown. */
    void leave() {
        if (entered) {
            entered = false;
            if (mouse) {
                terminal.trackMouse(Terminal.MouseTracking.Off);
            }
            terminal.puts(Capability.keypad_local);
            // A terminal with only one screen would keep the frame.
            terminal.puts(Capability.clear_screen);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
        }
    }
}
