package tictactoe.features.friend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.cli.WindowRun;
import tictactoe.jar.Ssh;
import tictactoe.jar.Talk;
import tictactoe.jar.Window;

/** A host in this JVM, and a friend in OpenSSH's client. */
class FriendGameTest {
    @TempDir
    private Path folder;

    private final List<Window> windows = new ArrayList<>();
    private Ssh ssh;
    private Talk host;
    private Talk friend;

    @BeforeAll
    static void needsSsh() {
        Ssh.require();
    }

    @AfterEach
    void close() {
        windows.forEach(Window::close);
    }

    private Talk talk(Window window) {
        windows.add(window);
        return new Talk(window);
    }

    private void start(String options) {
        String all = options + " --bind " + Ssh.ADDRESS + (options.contains("--port") ? "" : " --port 0");
        host = talk(WindowRun.open(folder.resolve("state"), (Object[]) all.split(" ")));
    }

    private void join(String variables) throws IOException {
        ssh = Ssh.invitedBy(host.window(), folder);
        friend = talk(ssh.join(variables, "bob"));
    }

    /** With plain lines on both sides. */
    private void meet(String options) throws IOException {
        start("host --no-board" + options);
        join(Ssh.PLAIN);
        friend.hear("Welcome, bob!");
        host.hear("bob has joined");
    }

    /** The host first. */
    private void play(String... moves) {
        for (int index = 0; index < moves.length; index++) {
            (index % 2 == 0 ? host : friend).say(moves[index]);
            host.hear("plays " + moves[index]);
            friend.hear("plays " + moves[index]);
        }
    }

    private void assertPortIsClosed() {
        assertThatThrownBy(() -> new Socket(Ssh.ADDRESS, ssh.port()).close()).isInstanceOf(ConnectException.class);
    }

    @Test
    void whatChangesTheGameAsksTheOtherAndANoChangesNothing() throws IOException {
        meet("");
        play("2 2", "1 1");
        friend.say("undo").hear("Asked.").say("new").hear("not answered");
        host.hear("bob asks for \"undo\"").say("n");
        friend.hear("answer is no");
        host.say("size 5");
        friend.hear("asks for \"size 5\"").say("").hear("asks for \"size 5\"").say("no");
        host.hear("answer is no").say("moves").hear("Moves: 2,2 1,1\r");
        // A move declines, and is played. A move by whoever asked takes the question back.
        friend.say("draw");
        host.hear("(y/n)").say("3 3").hear("answer is no", "X plays 3 3");
        friend.hear("X plays 3 3").say("new").hear("Asked.").say("1 3");
        host.hear("O plays 1 3", "no longer stands", "Your move").say("undo");
        friend.hear("asks for \"undo\"").say("y").hear("Took back O 1 3");
        host.say("gomoku");
        friend.hear("asks for \"size gomoku\"").say("y").hear("15x15", "Host is X, bob is O");
    }

    @Test
    void aFriendCannotKeepTheHostAnswering() throws IOException {
        meet("");
        for (int offer = 0; offer < 5; offer++) {
            friend.say("new").hear("Asked.");
            host.hear("Do you agree?").say("n");
            friend.hear("answer is no");
        }
        friend.say("new").hear("often enough");
        play("2 2");
        friend.say("new").hear("Asked.");
    }

    @Test
    void aGameFromAFileOrAListIsAskedAboutAndItsFileIsNotNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("secret.sgf"), "(;GM[4]SZ[15]PB[Carol]PW[Dan];B[hh];W[ii])");
        meet("");
        host.say("load " + file);
        friend.hear("another game: Gomoku 15x15, after move 2").say("n");
        host.hear("answer is no")
                .say("2 2")
                .hear("X plays 2 2")
                .say("games " + file)
                .hear("Choose")
                .say("1");
        friend.hear("another game: Gomoku 15x15").say("y").hear("15x15", "Host is X, bob is O");
        host.say("resume");
        friend.hear("another game: Tic-tac-toe 3x3, after move 1").say("y").hear("3x3", "Your move");
        for (String line : List.of("players 1", "level 5", "computer o", "host")) {
            host.say(line).hear("is off while this game is hosted");
        }
        assertThat(friend.window().raw()).doesNotContain("secret", "Carol");
    }

    @Test
    void helpIsOffUntilTheResultAndAgainInTheNextRound() throws IOException {
        meet("");
        play("2 2", "1 2");
        for (String line : List.of("hint", "why", "analyse", "threats", "review")) {
            host.say(line).hear(line + " is off for both");
            friend.say(line).hear(line + " is off for both");
        }
        for (String word : List.of("puzzle", "replay", "goto 1", "lines", "setup")) {
            host.say(word).hear("is off for both");
        }
        friend.say("resign")
                .hear("X wins", "Score: Host has 1, bob has 0")
                .say("review")
                .hear("retry");
        host.say("goto 1").hear("goto 1").say("moves").hear("Moves: 2,2\r");
        friend.say("y");
        host.hear("asks for \"new\"")
                .say("y")
                .hear("Host is O, bob is X")
                .say("hint")
                .hear("hint is off");
        host.say("2 2").hear("not your turn");
        friend.say("names Bobby Lee").hear("now called Bobby Lee").say("resign");
        host.hear("Score: Host has 2, Bobby Lee has 0");
    }

    @Test
    void theFriendTakesTheComputersSeatAndTheSameSeatAnotherDay() throws IOException {
        start("--no-board --first computer --seed 1");
        host.hear("X plays").say("host").hear("Code: ", "Waiting").say("1 1").hear("waits until");
        ssh = Ssh.invitedBy(host.window(), folder);
        host.window().type("\033");
        host.hear("port is closed", "Your move");
        assertPortIsClosed();
        String firstCode = ssh.code();
        host.say("host").hear("Fingerprint: ");
        join(Ssh.PLAIN);
        assertThat(ssh.code()).isNotEqualTo(firstCode);
        friend.hear("You are X").say("quit").hear("Moves: ");
        host.hear("bob has left", "port is closed");
        assertPortIsClosed();
        host.say("save " + folder.resolve("day.sgf")).hear("Saved").say("quit");
        // The client would refuse another key than the first day's.
        start("host --no-board --load " + folder.resolve("day.sgf"));
        join(Ssh.PLAIN);
        friend.hear("You are X", "Waiting for Host");
    }

    @Test
    void aNameStaysTextOnTheScreenAndInTheSave() throws IOException {
        start("host --no-board --save " + folder.resolve("named.sgf"));
        ssh = Ssh.invitedBy(host.window(), folder);
        friend = talk(ssh.join(Ssh.PLAIN, "]PB[\033[2J" + "n".repeat(30))).hear("Welcome");
        String name = "]PB[?[2J" + "n".repeat(12);
        host.hear("friend " + name + " has joined");
        play("2 2");
        friend.say("names Host").hear("not the other player's").say("quit");
        host.hear("port is closed").say("load " + folder.resolve("named.sgf")).hear("Host is X, " + name + " is O");
    }

    @Test
    void swap2MovesTheMarksBetweenTheMachines() throws IOException {
        meet(" --first friend --rule standard --opening-rule swap2");
        friend.say("h8 i9 j7").hear("Waiting for Host").say("swap").hear("no choice now");
        host.say("swap").hear("Host is X, bob is O");
        friend.hear("Your move").say("g7");
        host.hear("O plays g7");
    }

    @Test
    void theClockStandsWhileTheFriendIsAwayAndALossOnTimeNeedsNoKey() throws Exception {
        meet(" --clock 0.02");
        play("2 2", "1 1");
        host.say("3 3");
        friend.hear("X plays 3 3").window().type("\003");
        friend.hear("same code", "Moves: 2,2 1,1 3,3");
        host.hear("link to bob has dropped").say("undo").hear("is away");
        // Longer than the friend has left.
        Thread.sleep(1300);
        host.say("moves").hear("Moves: ");
        assertThat(host.window().raw()).doesNotContain("X wins");
        friend = talk(ssh.join(Ssh.PLAIN, "someone")).hear("Welcome, bob", "X wins");
        host.hear("X wins");
    }

    @Test
    void aLateNoEndsNothingAndTheMenuChangesNoLevel() throws IOException {
        meet("");
        play("2 2", "1 1");
        friend.hear("Moves: 2,2 1,1\r").say("draw").hear("Asked.").say("resign");
        host.hear("X wins").say("n").hear("No question is waiting");
        friend.hear("X wins").say("n").hear("No question is waiting");
        host.say("menu").hear("Opponent: A friend, on another machine").say("3");
        host.hear("5. Level 5").say("5").hear("level is off").say("menu").hear("Level: 1");
        host.say("5").hear("2. bob").say("2");
        friend.hear("with you as X");
    }

    @Test
    void theFriendsLiveBoardHoldsTheMovesOfALongGame() throws IOException {
        String moves = IntStream.range(0, 80)
                .mapToObj(index -> (index / 15 * 2 + 1) + "," + (index % 15 + 1))
                .collect(Collectors.joining(" "));
        host = talk(WindowRun.open(folder, "host", "--size", 15, "--moves", moves, "--bind", Ssh.ADDRESS, "--port", 0));
        join(Ssh.LIVE);
        Window theirs = friend.window().awaitShown("11,5").awaitShown("15 .");
        assertThat(theirs.text().replaceAll("\\s+", " ")).contains("Moves: " + moves);
    }

    @Test
    void eachSideHasItsOwnLiveBoard() throws IOException {
        start("host --size 19 --no-mouse");
        assertThat(host.window().text()).containsPattern("Fingerprint: SHA256:[\\w+/]{43}\n");
        join(Ssh.LIVE + " LANG=zh_CN.UTF-8");
        Window theirs = friend.window().awaitShown("欢迎").awaitRows(19).type("9 ");
        host.window().awaitShown("Your turn").type("hint\r").await("is off").type("10 10\r");
        theirs.awaitShown("棋谱：10,10").awaitShown("：9").type("9\r");
        host.window().awaitShown("O plays 9 9").type("1 1\r");
        theirs.awaitShown("9,9 1,1")
                .resize(120, 45)
                .await(
                        "the board to grow",
                        () -> theirs.lines().stream().skip(30).anyMatch(line -> !line.isBlank()));
        theirs.type("\032").click(3, 4);
        // The menu is a way round the commands, but not round the friend.
        host.window().awaitShown("O plays 3 4").type("\033").click("Game:").click("Tic-tac-toe: 3x3");
        theirs.awaitShown("请求另开一局").awaitShown("棋谱：10,10").click("是");
        host.window().awaitShown("Tic-tac-toe 3x3").type("quit\r");
        theirs.await("ssh to end", theirs::hasEnded);
        assertPortIsClosed();
    }

    @Test
    void theListThatTheFriendLeavesWithOpensTheGame() throws IOException {
        for (String game : List.of("gravity:4:4", "ultimate:5 5:4 4", "renju:h8:i10")) {
            String[] parts = game.split(":");
            meet(" --rule " + parts[0]);
            host.say(parts[1]);
            friend.hear("Your move").say(parts[2]);
            String moves = listed(host.hear("O plays").say("moves"));
            host.say("quit");
            friend.hear("host has left", "Moves: ", "\n");
            String options = Pattern.compile("At home: (.*) --moves")
                    .matcher(friend.window().raw())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            Object[] arguments = Stream.concat(
                            Stream.of((options + " --players 2 --no-board --moves").split(" ")),
                            Stream.of(lastList(friend)))
                    .toArray();
            assertThat(listed(talk(WindowRun.open(folder.resolve("home"), arguments))
                            .say("moves")))
                    .isEqualTo(moves);
        }
    }

    private static String listed(Talk talk) {
        return lastList(talk.hear("Moves: ", "\n"));
    }

    private static String lastList(Talk talk) {
        String all = talk.window().raw();
        return all.substring(all.lastIndexOf("Moves: ") + "Moves: ".length())
                .lines()
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theUsualPortGivesWayToAFreeOne() throws IOException {
        try (ServerSocket taken = new ServerSocket()) {
            try {
                taken.bind(new InetSocketAddress(Ssh.ADDRESS, Invitation.USUAL_PORT));
            } catch (BindException takenAlready) {
                // That does as well.
            }
            host = talk(WindowRun.open(folder, "host", "--no-board", "--bind", Ssh.ADDRESS));
            host.hear("Port 2233 is in use, so this game is on port "
                    + Ssh.invitedBy(host.window(), folder).port());
        }
    }

    @Test
    void aPortThatWasAskedForIsNotSwappedForAnother() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName(Ssh.ADDRESS))) {
            start("--no-board --port " + taken.getLocalPort());
            host.say("host").hear("cannot be opened").say("2 2").hear("X plays 2 2", "O plays");
        }
    }
}
