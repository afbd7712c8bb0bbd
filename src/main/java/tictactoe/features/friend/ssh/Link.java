package tictactoe.features.friend.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.Signal;
import org.apache.sshd.server.channel.ChannelDataReceiver;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.Command;
import org.jspecify.annotations.Nullable;
import tictactoe.core.text.Language;

/** The shell of someone who knew the code: their keys, their screen, and whether they are still there. */
public final class Link implements Command {
    private static final String KEEPALIVE = "keepalive@openssh.com";
    private static final Duration KEEPALIVE_INTERVAL = Duration.ofSeconds(1);
    private static final Duration DEAD_AFTER = Duration.ofSeconds(20);

    /** How long someone else with the code waits for this link to answer. */
    private static final Duration CHALLENGED_FOR = Duration.ofSeconds(2);

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    private final ChannelSession channel;
    private final Session session;
    private final Consumer<Link> admission;
    private final KeyBuffer keys = new KeyBuffer();
    private final Outbox screen = new Outbox(this::drop);
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private @Nullable OutputStream output;
    private @Nullable ExitCallback exit;
    private volatile long lastSign = System.nanoTime();
    private volatile boolean finishing;
    private volatile int status;

    Link(ChannelSession channel, Consumer<Link> admission) {
        this.channel = channel;
        this.session = channel.getSession();
        this.admission = admission;
        channel.setDataReceiver(new ChannelDataReceiver() {
            @Override
            public int data(ChannelSession from, byte[] bytes, int offset, int length) {
                lastSign = System.nanoTime();
                keys.add(bytes, offset, length);
                return length;
            }

            @Override
            public void close() {
                keys.close();
            }
        });
    }

    @Override
    public void start(ChannelSession started, Environment environment) {
        inBackground("ssh-send", () -> {
            screen.sendTo(requireNonNull(output));
            requireNonNull(exit).onExit(status);
        });
        inBackground("ssh-keepalive", () -> {
            admission.accept(this);
            while (isOpen() && repliesWithin(DEAD_AFTER)) {
                Thread.sleep(KEEPALIVE_INTERVAL.toMillis());
            }
            // A client that has had its last lines hangs up by itself.
            awaitClosed(finishing ? DEAD_AFTER : Duration.ZERO);
            drop();
        });
    }

    private void inBackground(String name, Work work) {
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (IOException | InterruptedException | RuntimeException broken) {
                        drop();
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
    }

    /** A client answers a request that it does not know with a refusal, which is a sign of life too. */
    private boolean repliesWithin(Duration time) {
        Buffer request = session.createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
        request.putString(KEEPALIVE);
        request.putBoolean(true);
        try {
            session.request(KEEPALIVE, request, time);
            lastSign = System.nanoTime();
            return true;
        } catch (IOException silent) {
            return false;
        }
    }

    boolean answers() {
        return isOpen() && repliesWithin(CHALLENGED_FOR);
    }

    /** How long ago the last sign of life was. */
    public Duration silence() {
        return Duration.ofNanos(System.nanoTime() - lastSign);
    }

    public boolean isOpen() {
        return !finishing && !closed.isDone();
    }

    Session session() {
        return session;
    }

    /** As the client sent it, so it may hold anything. */
    public String user() {
        return session.getUsername();
    }

    /** The locale if the client sent it, and {@code TERM}, {@code COLUMNS} and {@code LINES} as they are now. */
    public Map<String, String> environment() {
        return Map.copyOf(channel.getEnvironment().getEnv());
    }

    public Language language(Language otherwise) {
        return Language.namedIn(environment()).orElse(otherwise);
    }

    boolean hasTerminal() {
        return environment().containsKey(Environment.ENV_COLUMNS);
    }

    public InputStream keys() {
        return keys;
    }

    /** Never blocks. */
    public OutputStream screen() {
        return screen;
    }

    /** The action runs on an I/O thread. */
    public void whenResized(Runnable action) {
        channel.getEnvironment().addSignalListener((from, signal) -> action.run(), Signal.WINCH);
    }

    /** The action runs on any thread. */
    public void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    void refuse(String reason) {
        for (byte value : (reason + "\r\n").getBytes(UTF_8)) {
            screen.write(value);
        }
        status = 1;
        finish();
    }

    /** Ends the shell when all that was written has been sent. */
    public void finish() {
        finishing = true;
        screen.close();
    }

    /** Hangs up at once. */
    public void drop() {
        session.close(true);
        destroy(channel);
    }

    /** Waits for the client to hang up, which it does when it has shown everything. */
    void awaitClosed(Duration time) {
        CompletableFuture<Boolean> hungUp = new CompletableFuture<>();
        session.addCloseFutureListener(done -> hungUp.complete(true));
        hungUp.completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS).join();
    }

    @Override
    public void destroy(ChannelSession ended) {
        keys.close();
        screen.close();
        closed.complete(true);
    }

    @Override
    public void setOutputStream(OutputStream out) {
        output = out;
    }

    @Override
    public void setExitCallback(ExitCallback callback) {
        exit = callback;
    }

    @Override
    public void setInputStream(InputStream unused) {}

    @Override
    public void setErrorStream(OutputStream unused) {}
}
