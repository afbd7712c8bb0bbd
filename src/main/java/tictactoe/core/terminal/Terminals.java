package tictactoe.core.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.logging.Logger;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** Finds out what the standard streams are, and opens the terminal behind them. */
public final class Terminals {
    /** The logging framework holds loggers weakly, so a setting would be lost without this reference. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private static @Nullable Terminal system;

    static {
        // JLine falls back by itself when something is missing; its warnings would only alarm a player.
        JLINE_LOG.setLevel(java.util.logging.Level.OFF);
    }

    private Terminals() {}

    /** The one terminal of this process. Opening it changes nothing yet, and takes no keys. */
    static synchronized Terminal system() {
        if (system == null) {
            String type = requireNonNullElse(System.getenv("TERM"), "");
            if (type.startsWith("xterm-")) {
                // Such as xterm-kitty, on a machine that has no terminfo entry for it.
                InfoCmp.setDefaultInfoCmp(type, () -> InfoCmp.getDefaultInfoCmp("xterm-256color"));
            }
            TerminalBuilder builder = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .ffm(false)
                    .paused(true)
                    .nativeSignals(false)
                    .graphemeCluster(false);
            if (!Views.WINDOWS) {
                builder.encoding(UTF_8).stdinEncoding(UTF_8).stdoutEncoding(UTF_8);
            }
            try {
                system = builder.build();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return system;
    }

    static synchronized boolean isSystem(Terminal terminal) {
        return terminal.equals(system);
    }

    /** JLine treats a type that it cannot look up as "ansi", so whether the look-up worked is asked separately. */
    static boolean canRedraw() {
        String type = system().getType();
        return (InfoCmp.getLoadedInfoCmp(type) != null || InfoCmp.getDefaultInfoCmp(type) != null)
                && system().getStringCapability(Capability.cursor_address) != null
                && system().getStringCapability(Capability.clear_screen) != null;
    }

    public static boolean isTerminal(FileDescriptor stream) {
        for (String provider : List.of("jni", "exec")) {
            try {
                return TerminalProvider.load(provider)
                        .isSystemStream(stream.equals(FileDescriptor.out) ? SystemStream.Output : SystemStream.Error);
            } catch (IOException | LinkageError | UnsupportedOperationException unavailable) {
                // The native provider needs a temporary folder to run from; the next one does not.
            }
        }
        return false;
    }
}
