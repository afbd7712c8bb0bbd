package tictactoe.features.friend.ssh;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.channel.RequestHandler;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.ServerFactoryManager;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.apache.sshd.server.session.ServerSessionImpl;
import org.apache.sshd.server.session.SessionFactory;

/** Bounds the two things that the library would store without limit for one client: its replies, and its variables. */
final class Limits {
    /** Besides those that carry keys. A window that is being dragged sends about sixty. */
    private static final int MAX_PACKETS_A_SECOND = 1000;

    private static final Set<String> VARIABLES = Set.of("LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "NO_COLOR");

    private Limits() {}

    static SessionFactory sessions(ServerFactoryManager server) {
        return new SessionFactory(server) {
            @Override
            protected ServerSessionImpl doCreateSession(IoSession socket) throws Exception {
                return new CountedSession(getServer(), socket);
            }
        };
    }

    static ChannelSessionFactory channels() {
        return new ChannelSessionFactory() {
            @Override
            public Channel createChannel(Session session) {
                return new ChannelSession() {
                    @Override
                    protected RequestHandler.Result handleEnvParsed(String name, String value) throws IOException {
                        return VARIABLES.contains(name)
                                ? super.handleEnvParsed(name, value)
                                : RequestHandler.Result.ReplyFailure;
                    }
                };
            }
        };
    }

    private static final class CountedSession extends ServerSessionImpl {
        private long second;
        private int packets;

        CountedSession(ServerFactoryManager server, IoSession socket) throws Exception {
            super(server, socket);
        }

        @Override
        protected void handleMessage(Buffer packet) throws Exception {
            long now = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
            packets = now == second ? packets : 0;
            second = now;
            boolean isKeys = isAuthenticated() && packet.rawByte(packet.rpos()) == SshConstants.SSH_MSG_CHANNEL_DATA;
            if (!isKeys && ++packets > MAX_PACKETS_A_SECOND) {
                throw new IOException("Too many requests");
            }
            super.handleMessage(packet);
        }
    }
}
