package tictactoe.features.friend.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.global.KeepAliveHandler;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.ServerBuilder;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.jspecify.annotations.Nullable;
import tictactoe.core.text.Language;

/** An SSH server with one seat. The code is the only way in, and the game the only thing there: no command, file or tunnel. */
public final class GameServer extends SshServer {
    /**
     * What a server is opened with.
     *
     * @param language of what is said before the friend's own is known
     * @param onJoin gets the link of whoever takes the seat, on another thread
     */
    public record Settings(
            List<InetAddress> addresses, HostKey key, JoinCode code, Language language, Consumer<Link> onJoin) {}

    /** Time enough to compare the fingerprint, and to type the code. */
    private static final Duration LOGIN_TIMEOUT = Duration.ofMinutes(2);

    /** For the friend's last lines, and again for the sockets to close. */
    private static final Duration CLOSING_TIMEOUT = Duration.ofSeconds(1);

    private final Settings settings;
    private final Lobby lobby = new Lobby();
    private volatile @Nullable Link seated;

    private GameServer(Settings settings) {
        this.settings = settings;
    }

    /** Port 0 is any free one. Empty if the port cannot be opened on all of the addresses. */
    public static Optional<GameServer> open(Settings settings, int port) {
        GameServer server = new GameServer(settings);
        ServerBuilder.builder().factory(() -> server).build();
        server.restrict();
        server.setHost(
                settings.addresses().stream().map(InetAddress::getHostAddress).collect(Collectors.joining(",")));
        server.setPort(port);
        try {
            server.start();
            return Optional.of(server);
        } catch (IOException inUse) {
            server.shutDown();
            return Optional.empty();
        }
    }

    private void restrict() {
        // By default, every key in this account's authorized_keys would get in.
        setPublickeyAuthenticator(null);
        setUserAuthFactories(List.of(UserAuthKeyboardInteractiveFactory.INSTANCE));
        setKeyboardInteractiveAuthenticator(new CodeAuthenticator(settings.code(), settings.language(), lobby));
        setKeyPairProvider(KeyPairProvider.wrap(settings.key().pair()));
        // A stranger could keep a core busy with large Diffie-Hellman groups, or fill the memory with compressed
        // packets.
        setKeyExchangeFactories(getKeyExchangeFactories().stream()
                .filter(exchange -> !exchange.getName().startsWith("diffie-hellman"))
                .toList());
        setCompressionFactories(List.of(BuiltinCompressions.none));
        setSessionFactory(Limits.sessions(this));
        setChannelFactories(List.of(Limits.channels()));
        setGlobalRequestHandlers(List.of(KeepAliveHandler.INSTANCE));
        setShellFactory(channel -> new Link(channel, this::admit));
        addSessionListener(lobby);
        CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(this, 1);
        CoreModuleProperties.AUTH_TIMEOUT.set(this, LOGIN_TIMEOUT);
        CoreModuleProperties.IDLE_TIMEOUT.set(this, Duration.ZERO);
        CoreModuleProperties.TCP_NODELAY.set(this, true);
        CoreModuleProperties.SOCKET_BACKLOG.set(this, 512);
        CoreModuleProperties.SERVER_IDENTIFICATION.set(this, "tictactoe");
    }

    /** On the link's own thread, as it may have to wait for the one in the seat to answer. */
    private synchronized void admit(Link link) {
        Link old = seated;
        Language language = link.language(settings.language());
        if (!link.hasTerminal()) {
            link.refuse(language.text("friend.refused.no_terminal"));
        } else if (old != null && old.answers()) {
            link.refuse(language.text("friend.refused.taken"));
        } else {
            if (old != null) {
                old.drop();
            }
            seated = link;
            lobby.leave(link.session());
            settings.onJoin().accept(link);
        }
    }

    /** Closes the port at once, and the connections when the friend has had the last lines. */
    public void shutDown() {
        if (acceptor != null) {
            acceptor.unbind();
        }
        Link last = seated;
        if (last != null) {
            last.awaitClosed(CLOSING_TIMEOUT);
        }
        try {
            close(true).await(CLOSING_TIMEOUT);
        } catch (IOException interrupted) {
            // The closing goes on by itself.
        }
    }
}
