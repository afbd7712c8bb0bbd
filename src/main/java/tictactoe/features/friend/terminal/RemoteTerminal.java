package tictactoe.features.friend.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.ExternalTerminal;
import org.jline.utils.InfoCmp;
import tictactoe.core.Launch;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.terminal.PlainView;
import tictactoe.core.terminal.RawTerminal;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.Output;
import tictactoe.features.friend.ssh.Link;

/** The friend's terminal, as JLine sees it. */
public final class RemoteTerminal {
    /** JLine would run {@code infocmp} for any type that it has not loaded, so the friend's own is never passed on. */
    private static final String TYPE = "xterm-remote";

    private static final int MAX_COLUMNS = 500;
    private static final int MAX_ROWS = 200;

    private final Link link;
    private final Terminal terminal;

    public RemoteTerminal(Link link) throws IOException {
        this.link = link;
        InfoCmp.setLoadedInfoCmp(TYPE, InfoCmp.getDefaultInfoCmp("xterm-256color"));
        // It starts paused, so that no key is echoed or taken for a signal before raw mode.
        terminal = new ExternalTerminal(
                null, "friend", TYPE, link.keys(), link.screen(), UTF_8, Terminal.SignalHandler.SIG_IGN, true);
        measure();
    }

    /** The live board, or plain lines for a terminal that cannot redraw. */
    public View view(Launch launch) {
        Map<String, String> environment = new HashMap<>(link.environment());
        String type = environment.getOrDefault("TERM", "");
        if (type.startsWith("vt")) {
            environment.put("NO_COLOR", "1");
        }
        RawTerminal raw = new RawTerminal(terminal, new RawTerminal.Remote(environment, painter()));
        Output out = new Output(terminal.writer());
        return launch.liveView()
                .filter(live -> !List.of("", "dumb", "unknown").contains(type))
                .map(live -> live.apply(raw))
                .orElseGet(() -> new PlainView(out, new EchoKeyboard(terminal.reader(), out), Style.PLAIN));
    }

    /** One drawing runs and one waits. A drawing that fails costs the link. */
    private Executor painter() {
        return new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.MINUTES,
                new ArrayBlockingQueue<>(1),
                task -> {
                    Thread thread = new Thread(task, "friend-painter");
                    thread.setDaemon(true);
                    thread.setUncaughtExceptionHandler((failed, cause) -> link.drop());
                    return thread;
                },
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** However many arrive, one at most is in the queue. The drawing after it has the new size. */
    public void postResizesTo(Session session) {
        AtomicBoolean posted = new AtomicBoolean();
        link.whenResized(() -> {
            if (!posted.getAndSet(true)) {
                session.post(() -> {
                    posted.set(false);
                    measure();
                });
            }
        });
        measure();
    }

    private void measure() {
        terminal.setSize(Size.of(Math.min(MAX_COLUMNS, number("COLUMNS")), Math.min(MAX_ROWS, number("LINES"))));
    }

    private int number(String variable) {
        return NumberParser.parse(link.environment().getOrDefault(variable, "")).orElse(0);
    }

    /** Prints the last lines, and lets the friend's {@code ssh} end. */
    public void close(List<String> lastLines) {
        lastLines.forEach(new Output(terminal.writer())::line);
        link.finish();
        try {
            terminal.close();
        } catch (IOException e) {
            link.drop();
        }
    }
}
