package tictactoe.features.friend;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Launch;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.CommandException;
import tictactoe.features.clock.ClockFeature;
import tictactoe.features.friend.ssh.Addresses;
import tictactoe.features.friend.ssh.GameServer;
import tictactoe.features.friend.ssh.HostKey;
import tictactoe.features.friend.ssh.JoinCode;
import tictactoe.features.friend.ssh.Link;
import tictactoe.features.friend.terminal.RemoteTerminal;
import tictactoe.lib.storage.state.StateFolder;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** One hosting, from {@code host} until the port is closed. The friend comes, may drop out, and comes back. */
final class Hosting implements Listener {
    private record Guest(Session session, RemoteTerminal terminal, Link link) {}

    private final Session host;
    private final Launch launch;
    private final ClockFeature clock;
    private final GameServer server;
    private final Invitation invitation;
    private final Players players;
    private final SharedGame rules;
    private @Nullable Guest guest;
    private boolean friendQuit;
    private boolean ended;

    /** Opens the port. */
    Hosting(Session host, Launch launch, ClockFeature clock, ListenOptions options, StateFolder folder)
            throws CommandException {
        this.host = host;
        this.launch = launch;
        this.clock = clock;
        players = new Players(host);
        rules = new SharedGame(host, players);
        List<InetAddress> machine = Addresses.ofThisMachine();
        List<InetAddress> bound = options.bind == null ? Addresses.toListenOn(machine) : List.of(options.bind);
        if (options.bind != null && !Addresses.isUsable(options.bind)) {
            throw new CommandException("friend.bind.failed", options.bind.getHostAddress());
        }
        HostKey key = HostKey.in(folder);
        JoinCode code = JoinCode.random();
        Consumer<Link> onJoin = link -> host.post(() -> seat(link));
        server = listen(new GameServer.Settings(bound, key, code, host.language(), onJoin), options.port);
        boolean moved = options.port == null && server.getPort() != Invitation.USUAL_PORT;
        invitation = new Invitation(Addresses.toShow(bound, machine), server.getPort(), moved, code, key);
    }

    private static GameServer listen(GameServer.Settings settings, @Nullable Integer chosen) throws CommandException {
        int wanted = requireNonNullElse(chosen, Invitation.USUAL_PORT);
        return GameServer.open(settings, wanted)
                .or(() -> chosen == null ? GameServer.open(settings, 0) : Optional.empty())
                .orElseThrow(() -> new CommandException("friend.port.failed", wanted));
    }

    void start() {
        host.listen(this);
        host.listen(rules);
        play(host, Session.Role.FIRST_PLAYER);
        await(Duration.ZERO);
    }

    private void play(Session session, Session.Role role) {
        session.setRole(role);
        session.modes().wrapPlayMode(play -> new FriendMode(session, play, this));
        session.modes().guardCommands(command -> rules.guard(session, command));
    }

    private void await(Duration silence) {
        clock.pause(silence);
        host.returnToPlay();
        host.show(Message.text(String.join("\n", notice())).except(Style.LIVE));
    }

    Players players() {
        return players;
    }

    boolean isWaiting() {
        return guest == null;
    }

    /** What the host reads while waiting. */
    List<String> notice() {
        List<String> lines = new ArrayList<>(invitation.lines(host));
        if (players.haveMet()) {
            lines.add(0, host.text("friend.away", players.friend()));
        }
        return lines;
    }

    /** The server gives out a link only when the one before it is dead. */
    private void seat(Link link) {
        if (ended || !link.isOpen()) {
            link.drop();
        } else if (guest != null) {
            guest.session().quit();
            host.post(() -> seat(link));
        } else {
            try {
                welcome(link, new RemoteTerminal(link));
            } catch (IOException unusable) {
                link.drop();
            }
        }
    }

    private void welcome(Link link, RemoteTerminal terminal) {
        boolean isBack = players.haveMet();
        host.returnToPlay();
        if (!isBack) {
            rules.agreed(() -> players.meet(link.user()));
        }
        Session friend = launch.join(host.table(), terminal.view(launch), link.language(host.language()), false);
        guest = new Guest(friend, terminal, link);
        play(friend, Session.Role.SECOND_PLAYER);
        terminal.postResizesTo(friend);
        link.whenClosed(() -> friend.post(friend::quit));
        clock.watchGuest(link::silence);
        clock.resume();
        host.say(isBack ? "friend.back" : "friend.joined", players.friend(), players.markOf(host));
        friend.say("friend.welcome", players.friend(), players.markOf(friend), friend.exampleMove());
        roundChanged(host.table().round());
    }

    /** A link that drops takes no last words. The live board has the moves as a footnote. */
    @Override
    public void roundChanged(Round round) {
        if (guest != null && round.game().moveNumber() > 0) {
            guest.session().show(Message.text(moves(guest.session())).except(Style.LIVE));
        }
    }

    /** Only {@code quit} is for good. After Ctrl-C, the friend may come back as after a dropped link. */
    void quitAsFriend(Session friend) {
        friendQuit = true;
        friend.quit();
    }

    @Override
    public void guestLeft(Session left) {
        Duration silence = requireNonNull(guest).link().silence();
        seeOff(friendQuit ? "friend.bye" : "friend.bye.for_now");
        if (friendQuit) {
            clock.pause(Duration.ZERO);
            host.say("friend.left", players.friend());
            end();
        } else {
            await(silence);
        }
    }

    /** The friend's view is closed by now, so these lines stay on their screen. */
    private void seeOff(String key) {
        if (guest != null) {
            Session friend = guest.session();
            Game game = host.table().round().game();
            Rules board = game.rules();
            guest.terminal()
                    .close(List.of(
                            friend.text(key),
                            friend.text(
                                    "friend.at_home",
                                    board.rows(),
                                    board.columns(),
                                    board.winLength(),
                                    game.rule().id()),
                            moves(friend)));
            guest = null;
            clock.watchGuest(() -> Duration.ZERO);
        }
    }

    static String moves(Session session) {
        return session.text(
                        "core.moves.list",
                        Notation.ROWS.list(session.table().round().game()))
                .strip();
    }

    /** The host goes on alone, with the game as it stands. */
    void end() {
        ended = true;
        server.shutDown();
        host.stopListening(this);
        host.stopListening(rules);
        host.setRole(Session.Role.EVERYONE);
        host.modes().guardCommands(UnaryOperator.identity());
        host.returnToPlay();
        host.modes().wrapPlayMode(mode -> mode instanceof FriendMode own ? own.unwrapped() : mode);
        host.say("friend.ended");
        // A game that the friend has left waits for another day, and so does its clock.
        if (!players.haveMet()) {
            clock.resume();
        }
    }

    @Override
    public void exiting(Consumer<String> out) {
        seeOff("friend.host_left");
        server.shutDown();
    }
}
