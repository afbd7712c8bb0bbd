package tictactoe.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import tictactoe.gomocup.ProgramFailure.Kind;

/** Lines to and from a running program. Nothing that the program does can block the caller or fill its memory. */
final class Connection {
    private static final long WATCH_NANOS = MILLISECONDS.toNanos(200);
    private static final long LAST_WORDS_MILLIS = 100;
    private static final long END_MILLIS = 700;
    private static final int MOST_UNREAD_LINES = 10_000;

    /** Stands in the queue when an output has ended; a tap passes on no empty line of its own. */
    private static final String WAKE_UP = "";

    private final ProcessTree tree = new ProcessTree();
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>(MOST_UNREAD_LINES);
    private final LastWords lastWords = new LastWords();
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final Process process;
    private final Tap out;
    private final Tap err;
    private volatile boolean overflowed;

    Connection(List<String> command) throws ProgramFailure, InterruptedException {
        try {
            process = tree.start(command);
        } catch (IOException e) {
            String reason =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new ProgramFailure(Kind.NOT_STARTED, reason.replaceFirst(".*error=\\d+, ", ""), "");
        }
        out = new Tap(process.getInputStream(), this::heard, () -> heard(WAKE_UP));
        err = new Tap(process.getErrorStream(), lastWords::add, () -> heard(WAKE_UP));
    }

    private void heard(String line) {
        if (!Wire.isRemark(line) && !answers.offer(line)) {
            overflowed = true;
        }
    }

    void send(List<String> lines) {
        out.renewAllowance();
        err.renewAllowance();
        writer.execute(() -> write(String.join(System.lineSeparator(), lines) + System.lineSeparator()));
    }

    private void write(String text) {
        try {
            process.getOutputStream().write(text.getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException gone) {
            // The wait for the answer finds out why.
        }
    }

    /** The next line that is no remark, or empty once {@link System#nanoTime} has passed the deadline. */
    Optional<String> receive(long deadline) throws ProgramFailure, InterruptedException {
        while (true) {
            long left = deadline - System.nanoTime();
            String line = answers.poll(Math.min(left, WATCH_NANOS), NANOSECONDS);
            if (overflowed || out.isFlooded() || err.isFlooded()) {
                throw fail(err.isFlooded() ? Kind.FLOODED_ERRORS : Kind.FLOODED, "");
            }
            if (line != null && !line.equals(WAKE_UP)) {
                return Optional.of(line);
            }
            tree.noteDescendants();
            if (process.waitFor(line == null ? 0 : LAST_WORDS_MILLIS, MILLISECONDS) && hasNoMoreToSay()) {
                throw fail(Kind.ENDED, String.valueOf(process.exitValue()));
            }
            if (left <= 0) {
                return Optional.empty();
            }
        }
    }

    /** The pause also lets Ctrl-C, which ends the program too, interrupt this thread before the program is blamed. */
    private boolean hasNoMoreToSay() throws InterruptedException {
        Thread.sleep(LAST_WORDS_MILLIS);
        return answers.stream().allMatch(WAKE_UP::equals);
    }

    void noteDescendants() {
        tree.noteDescendants();
    }

    /** Ends the program, and returns the failure with all that it still had to say. */
    ProgramFailure fail(Kind kind, String detail) throws InterruptedException {
        kill();
        err.awaitEnd(LAST_WORDS_MILLIS);
        return new ProgramFailure(kind, LastWords.shortened(detail), lastWords.text());
    }

    /** Gives the program a moment to end by itself. */
    void end() {
        tree.noteDescendants();
        send(List.of("END"));
        writer.execute(this::closeInput);
        try {
            process.waitFor(END_MILLIS, MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        kill();
    }

    private void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException gone) {
            // It has ended already.
        }
    }

    void kill() {
        tree.kill();
        writer.shutdown();
    }
}
