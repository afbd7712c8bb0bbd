package tictactoe.core;

import java.io.FileDescriptor;
import java.io.InputStream;
import java.util.function.LongSupplier;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.terminal.Views;
import tictactoe.core.text.Output;

/** All that the core takes from outside: the standard streams, a view on them, and a seed for a run that names none. */
public record Environment(InputStream in, Output out, Output err, ViewFactory views, LongSupplier seeds) {
    /** A seed from the clock stays short enough to read out and type again. */
    private static final long CLOCK_SEEDS = 1_000_000_000;

    public interface ViewFactory {
        View open(Style style, Launch launch);

        /** What {@link View#isTerminal} will say, for an option that is refused before anything is opened. */
        default boolean opensTerminal() {
            return true;
        }
    }

    private record StandardViews(InputStream in, Output out) implements ViewFactory {
        @Override
        public View open(Style style, Launch launch) {
            return Views.open(in, out, style, launch.liveView(), launch.loop());
        }

        @Override
        public boolean opensTerminal() {
            return Views.bothEndsAreATerminal();
        }
    }

    public Environment(InputStream in, Output out, Output err) {
        this(in, out, err, new StandardViews(in, out), () -> System.currentTimeMillis() % CLOCK_SEEDS);
    }

    public static Environment standard() {
        return new Environment(System.in, Views.output(FileDescriptor.out), Views.output(FileDescriptor.err));
    }
}
