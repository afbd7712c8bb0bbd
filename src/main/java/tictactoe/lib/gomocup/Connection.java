package tictactoe.lib.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.PlayerException.Kind;

/** Lines to and from a running program. Nothing that the program does can block the caller or fill its memory. */
final class Connection {
    private static final long POLL_NANOS = MILLISECONDS.toNanos(200);
    /** For the last output of an ended process to be read. */
    private static final long DRAIN_MILLIS = 100;

    private static final long END_MILLIS = 700;
    private static final int MAX_UNREAD_LINES = 10_000;

    private final ProcessTree tree = new ProcessTree();
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>(MAX_UNREAD_LINES);
    private final StderrTail stderrTail = new StderrTail();
    /** A write blocks if the program does not read, so it has a thread of its own. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    private final Process process;
    private final PrintWriter in;
    private final StreamPump out;
    private final StreamPump err;
    private volatile boolean overflowed;

    Connection(List<String> command) throws PlayerException, InterruptedException {
        try {
            process = tree.start(command);
        } catch (IOException e) {
            String reason =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new PlayerException(Kind.NOT_STARTED, reason.replaceFirst(".*error=\\d+, ", ""), "");
        }
        in = new PrintWriter(process.outputWriter(UTF_8));
        out = new StreamPump(process.getInputStream(), this::enqueue);
        err = new StreamPump(process.getErrorStream(), stderrTail::add);
    }

    private void enqueue(String line) {
        if (!Protocol.isRemark(line) && !answers.offer(line)) {
            overflowed = true;
        }
    }

    /** A write that fails is ignored: {@link #receive} finds out why. */
    void send(List<String> lines) {
        out.resetCount();
        err.resetCount();
        writer.execute(() -> {
            lines.forEach(in::println);
            in.flush();
        });
    }

    /** The next line that is no remark, or empty once {@link System#nanoTime} has passed the deadline. */
    Optional<String> receive(long deadline) throws PlayerException, InterruptedException {
        while (true) {
            long left = deadline - System.nanoTime();
            String line = answers.poll(Math.min(left, POLL_NANOS), NANOSECONDS);
            if (overflowed || out.isFlooded() || err.isFlooded()) {
                Kind kind = err.isFlooded() ? Kind.FLOODED_ERRORS : Kind.FLOODED;
                throw fail(kind, String.valueOf(StreamPump.MAX_MEGABYTES));
            }
            if (line != null) {
                return Optional.of(line);
            }
            tree.noteDescendants();
            if (!process.isAlive()) {
                // Ctrl-C ends the program too. The pause lets it interrupt this thread before the program is blamed.
                Thread.sleep(DRAIN_MILLIS);
                if (answers.isEmpty()) {
                    throw fail(Kind.ENDED, String.valueOf(process.exitValue()));
                }
            } else if (left <= 0) {
                return Optional.empty();
            }
        }
    }

    void noteDescendants() {
        tree.noteDescendants();
    }

    /** Kills the program, and returns the failure with the end of its standard error. */
    PlayerException fail(Kind kind, String detail) throws InterruptedException {
        kill();
        err.awaitEnd(DRAIN_MILLIS);
        return new PlayerException(kind, StderrTail.shortened(detail), stderrTail.text());
    }

    /** Gives the program a moment to end by itself. */
    void end() {
        tree.noteDescendants();
        send(List.of("END"));
        writer.execute(in::close);
        process.onExit().completeOnTimeout(process, END_MILLIS, MILLISECONDS).join();
        kill();
    }

    void kill() {
        tree.kill();
        writer.shutdown();
    }
}
