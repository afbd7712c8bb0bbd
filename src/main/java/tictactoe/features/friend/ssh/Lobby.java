package tictactoe.features.friend.ssh;

import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;

/**
 * The connections that have no seat. When there are too many, the oldest goes. Those that have been asked for the code
 * are counted apart, so that idle ones do not push out someone who is typing it.
 */
final class Lobby implements SessionListener {
    private static final int MAX_CONNECTING = 48;
    private static final int MAX_ASKED = 16;

    private final Deque<Session> connecting = new ArrayDeque<>();
    private final Deque<Session> asked = new ArrayDeque<>();

    @Override
    public void sessionCreated(Session session) {
        enter(connecting, session, MAX_CONNECTING);
    }

    void askedForCode(Session session) {
        enter(asked, session, MAX_ASKED);
    }

    private void enter(Deque<Session> queue, Session session, int limit) {
        Session oldest;
        synchronized (this) {
            leave(session);
            queue.add(session);
            oldest = queue.size() > limit ? queue.remove() : null;
        }
        if (oldest != null) {
            oldest.close(true);
        }
    }

    @Override
    public void sessionClosed(Session session) {
        leave(session);
    }

    synchronized void leave(Session session) {
        connecting.remove(session);
        asked.remove(session);
    }
}
