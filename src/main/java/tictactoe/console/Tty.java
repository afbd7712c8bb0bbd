package tictactoe.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.util.EnumSet;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/**
 * A capable terminal, held in key-by-key mode for the whole game so that nothing typed is echoed or lost, and handed
 * back as it was found on every way out. Whoever draws holds its lock, because signals arrive on other threads.
 */
final class Tty {
    /** Whoever owns the lines that are redrawn. */
    interface Painter {
        void paint();

        /** Paints what is to stay on the screen. */
        void paintLast();
    }

    /** The logging framework holds loggers weakly, so a setting would be lost without this reference. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private static final int SIGNAL_EXIT_BASE = 128;

    private final Terminal terminal;
    private final Attributes found;
    private final Screen screen;
    private final LineEditor editor;
    /** Null unless the terminal is ours. */
    private @Nullable Painter painter;

    private boolean mouse;

    private Tty(Terminal terminal) {
        this.terminal = terminal;
        this.found = terminal.getAttributes();
        this.screen = new Screen(terminal);
        this.editor = new LineEditor(terminal);
    }

    /** JLine falls back by itself when something is missing; its warnings would only alarm a player. */
    static void silenceJLine() {
        JLINE_LOG.setLevel(java.util.logging.Level.OFF);
    }

    /** Changes nothing yet. Null if the terminal can do no more than print lines. */
    static @Nullable Tty open() {
        silenceJLine();
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .dumb(true)
                    .ffm(false)
                    .nativeSignals(false)
                    .graphemeCluster(false)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .build();
            return isCapable(terminal) ? new Tty(terminal) : null;
        } catch (IOException | IOError | IllegalStateException unusable) {
            return null;
        }
    }

    /** JLine treats a type that it cannot look up as "ansi", so whether the look-up worked is asked separately. */
    private static boolean isCapable(Terminal terminal) {
        String type = terminal.getType();
        return (InfoCmp.getLoadedInfoCmp(type) != null || InfoCmp.getDefaultInfoCmp(type) != null)
                && terminal.getStringCapability(Capability.cursor_up) != null
                && terminal.getStringCapability(Capability.clr_eos) != null;
    }

    Terminal terminal() {
        return terminal;
    }

    Screen screen() {
        return screen;
    }

    LineEditor editor() {
        return editor;
    }

    synchronized void take(Painter owner, boolean withMouse) {
        painter = owner;
        mouse = withMouse;
        Signals.register("HUP", () -> leave(1));
        Signals.register("INT", () -> leave(2));
        Signals.register("QUIT", () -> leave(3));
        Signals.register("TERM", () -> leave(15));
        Signals.register("WINCH", this::redraw);
        Signals.register("TSTP", this::suspend);
        setModes();
        editor.noteTypedAhead();
    }

    /** Unlike JLine's raw mode this keeps signals on, so Ctrl-C and Ctrl-Z work while nothing reads the keyboard. */
    private void setModes() {
        Attributes keyByKey = new Attributes(found);
        keyByKey.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN), false);
        keyByKey.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR), false);
        keyByKey.setControlChar(ControlChar.VMIN, 1);
        keyByKey.setControlChar(ControlChar.VTIME, 0);
        terminal.setAttributes(keyByKey);
        screen.send(mouse ? Clicks.ON : "");
    }

    private void restoreModes() {
        screen.send(mouse ? Clicks.OFF : "");
        screen.release();
        terminal.setAttributes(found);
    }

    synchronized void edit(Key key) {
        if (key == Key.REDRAW) {
            redraw();
        } else {
            editor.edit(key);
        }
    }

    synchronized void repaint() {
        if (painter != null) {
            painter.paint();
        }
    }

    private synchronized void redraw() {
        if (painter != null) {
            screen.erase();
            painter.paint();
        }
    }

    synchronized void handBack() {
        try {
            if (painter != null) {
                painter.paintLast();
                restoreModes();
            }
        } catch (IOError | IllegalStateException gone) {
            // After a hang-up there is no terminal left to restore.
        }
        painter = null;
    }

    /** The lock is kept until the process ends, so nothing more is drawn. */
    private synchronized void leave(int signal) {
        handBack();
        System.exit(SIGNAL_EXIT_BASE + signal);
    }

    /** Java cannot send a signal, so a shell stops this process; the wait for that shell ends after {@code fg}. */
    private synchronized void suspend() {
        if (painter == null) {
            return;
        }
        restoreModes();
        Signals.registerDefault("TSTP");
        try {
            new ProcessBuilder(
                            "/bin/sh",
                            "-c",
                            "kill -s TSTP " + ProcessHandle.current().pid())
                    .start()
                    .waitFor();
        } catch (IOException | InterruptedException noShell) {
            // The game just goes on.
        }
        Signals.register("TSTP", this::suspend);
        setModes();
        redraw();
    }
}
