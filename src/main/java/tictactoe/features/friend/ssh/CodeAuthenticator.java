package tictactoe.features.friend.ssh;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.server.auth.AsyncAuthException;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.session.ServerSession;
import tictactoe.core.text.Language;

/** Asks for the code. The answer to a wrong one comes late, and the wait holds no thread and no other connection. */
record CodeAuthenticator(JoinCode code, Language language, Lobby lobby) implements KeyboardInteractiveAuthenticator {
    private static final int MAX_TRIES = 3;
    private static final long PAUSE_SECONDS = 1;
    private static final AttributeKey<AtomicInteger> TRIES = new AttributeKey<>();

    @Override
    public InteractiveChallenge generateChallenge(ServerSession session, String user, String lang, String subMethods) {
        lobby.askedForCode(session);
        InteractiveChallenge challenge = new InteractiveChallenge();
        challenge.setInteractionName("");
        challenge.setInteractionInstruction(tries(session).get() == 0 ? "" : language.text("friend.code.wrong"));
        challenge.setLanguageTag("");
        challenge.addPrompt(language.text("friend.code.prompt"), true);
        return challenge;
    }

    @Override
    public boolean authenticate(ServerSession session, String user, List<String> answers) {
        if (tries(session).incrementAndGet() > MAX_TRIES) {
            session.close(true);
            return false;
        }
        if (answers.size() == 1 && code.matches(answers.get(0))) {
            return true;
        }
        AsyncAuthException later = new AsyncAuthException();
        var unused = session.getFactoryManager()
                .getScheduledExecutorService()
                .schedule(() -> later.setAuthed(false), PAUSE_SECONDS, TimeUnit.SECONDS);
        throw later;
    }

    private static AtomicInteger tries(ServerSession session) {
        return session.computeAttributeIfAbsent(TRIES, key -> new AtomicInteger());
    }
}
