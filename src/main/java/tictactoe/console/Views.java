package tictactoe.console;

import java.io.Console;
import java.io.File;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks the best view that standard input and output allow. */
public final class Views {
    private final InputStream input;
    private final Output output;
    private final boolean terminal;
    private final Opener opener = new Opener();

    /** A class and not a lambda, as the JVM's first lambda is slow, and this is to start as early as it can. */
    private static final class Opener extends Thread {
        private @Nullable Tty tty;

        @Override
        public void run() {
            tty = Tty.open();
        }
    }

    /** JLine takes longer to load than all the rest, so it starts now, while the options are still being read. */
    public Views(InputStream input, Output output, boolean needed) {
        this.input = input;
        this.output = output;
        this.terminal = needed && bothEndsAreATerminal();
        // JLine would take a missing TERM for "ansi". Only Windows has capable terminals that do not set it.
        String type = Objects.requireNonNullElse(System.getenv("TERM"), "");
        if (terminal && (!type.isEmpty() || File.separatorChar == '\\')) {
            opener.start();
        }
    }

    /** From JDK 22 on, a console may exist without a terminal, and has a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean bothEndsAreATerminal() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }

    public View open(Messages messages, boolean plain, boolean mouse) {
        await();
        Tty tty = opener.tty;
        if (tty == null) {
            return new PlainView(output, new StreamKeyboard(input, output, terminal));
        }
        return plain ? new PlainView(output, new TtyKeyboard(tty)) : new LiveView(tty, messages, mouse);
    }

    /** Call it before exiting too, or JLine could be cut short with its files still in the temporary folder. */
    public void await() {
        try {
            opener.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
