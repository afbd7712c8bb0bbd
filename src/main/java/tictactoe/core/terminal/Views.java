package tictactoe.core.terminal;

import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.core.loop.GameLoop;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.text.Output;

/** Picks the best view that standard input and output allow. Without a terminal it loads nothing of JLine. */
public final class Views {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private Views() {}

    /** Standard output or error. A Windows console would garble UTF-8 by its code page, so it gets characters. */
    public static Output output(FileDescriptor stream) {
        return WINDOWS && Terminals.isTerminal(stream)
                ? new Output(Terminals.system().writer())
                : Output.of(new FileOutputStream(stream));
    }

    /** Without a factory for it, or a terminal that can redraw, the live style falls back to plain. */
    public static View open(
            InputStream in, Output out, Style style, Optional<Function<RawTerminal, View>> live, GameLoop loop) {
        Style scrolling = style == Style.LIVE ? Style.PLAIN : style;
        boolean terminal = bothEndsAreATerminal();
        // JLine would take a missing TERM for "ansi". Only Windows has capable terminals that do not set it.
        boolean hasType =
                WINDOWS || !requireNonNullElse(System.getenv("TERM"), "").isEmpty();
        if (!terminal || !hasType || !Terminals.canRedraw()) {
            return new PlainView(out, new StreamKeyboard(in, out, terminal), scrolling);
        }
        RawTerminal raw = RawTerminal.ofProcess(loop);
        return style == Style.LIVE && live.isPresent()
                ? live.get().apply(raw)
                : ScrollingReader.view(raw, out, scrolling);
    }

    /** From JDK 22 on, a console may exist without a terminal, and has a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean bothEndsAreATerminal() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }
}
