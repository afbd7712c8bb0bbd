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
 * back as it was found on every way out. Whoever writes to it holds its lock, because signals arrive on other threads.
 */
final class Tty {
    /** The logging framework holds loggers weakly, so the setting would be lost without this reference. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private static final int SIGNAL_EXIT_BASE = 128;

    private final Terminal terminal;
    private final Attributes found;
    private final Screen screen;

    private Tty(Terminal terminal) {
        this.terminal = terminal;
        this.found = terminal.getAttributes();
        this.screen = new Screen(terminal);
    }

    /** Null if the terminal can do no more than print lines. */
    static @Nullable Tty open() {
        JLINE_LOG.setLevel(java.util.logging.Level.OFF);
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
            if (!isCapable(terminal)) {
                return null;
            }
            Tty tty = new Tty(terminal);
            tty.listen();
            tty.take();
            return tty;
        } catch (IOException | IOError | IllegalStateException unusable) {
            return null;
        }
    }

    /** JLine treats a type that it cannot look up as "ansi", so whether the look-up worked is asked separately. */
    private static boolean isCapable(Terminal terminal) {
        return InfoCmp.getLoadedInfoCmp(terminal.getType()) != null
                && terminal.getStringCapability(Capability.cursor_up) != null
                && terminal.getStringCapability(Capability.clr_eol) != null;
    }

    Terminal terminal() {
        return terminal;
    }

    Screen screen() {
        return screen;
    }

    private void listen() {
        Signals.register("HUP", () -> leave(1));
        Signals.register("INT", () -> leave(2));
        Signals.register("TERM", () -> leave(15));
    }

    /** Unlike JLine's raw mode this keeps signals on, so Ctrl-C and Ctrl-Z work while nothing reads the keyboard. */
    private void take() {
        Attributes keyByKey = new Attributes(found);
        keyByKey.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN), false);
        keyByKey.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR), false);
        keyByKey.setControlChar(ControlChar.VMIN, 1);
        keyByKey.setControlChar(ControlChar.VTIME, 0);
        terminal.setAttributes(keyByKey);
    }

    synchronized void handBack() {
        try {
            screen.release();
            terminal.setAttributes(found);
        } catch (IOError | IllegalStateException gone) {
            // After a hang-up there is no terminal left to restore.
        }
    }

    /** The lock is kept until the process ends, so nothing more is drawn. */
    private synchronized void leave(int signal) {
        handBack();
        System.exit(SIGNAL_EXIT_BASE + signal);
    }
}
