package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One run of the jar in 128 MB, which OpenSSH's client joins. The steps are one evening, as a JVM is slow to start. */
@EnabledOnOs(OS.LINUX)
class FriendIT {
    @TempDir
    private Path home;

    @TempDir
    private Path away;

    private final List<AutoCloseable> opened = new ArrayList<>();
    private Window host;
    private Window friend;
    private Ssh ssh;

    private <T extends AutoCloseable> T keep(T resource) {
        opened.add(resource);
        return resource;
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable resource : opened) {
            resource.close();
        }
    }

    @Test
    void aGameOutlastsStrangersFloodsAndDroppedLinks() throws Exception {
        Ssh.require();
        nothingOfTheServerIsThereBeforeHost();
        onlyTheCodeLetsAnyoneIn();
        theFriendJoinsPastIdleConnectionsAndABrowser();
        aThirdPersonGetsNoSeatNoProgramAndNoTunnel();
        aFloodChangesNothing();
        theCodeTakesOverFromALinkThatDoesNotAnswer();
        aFriendWhoStopsReadingStallsNobody();
        theFriendReachesAndWritesNothingOfTheHosts();
        aSignalClosesThePortAndLeavesTheFriendASaneTerminal();
    }

    private void nothingOfTheServerIsThereBeforeHost() throws Exception {
        run(
                "ssh-keygen",
                "-q",
                "-t",
                "ecdsa",
                "-N",
                "",
                "-f",
                away.resolve("id").toString());
        Files.copy(
                away.resolve("id.pub"),
                Files.createDirectory(home.resolve(".ssh")).resolve("authorized_keys"));
        Files.writeString(home.resolve("private.sgf"), "(;GM[4]SZ[15])");
        Path loaded = away.resolve("classes");
        String command = "\"$JAVA\" -Xmx128m -XX:TieredStopAtLevel=1 -Duser.home=\"$HOME\" -Xlog:class+load:file="
                + loaded + " -jar \"$JAR\" --players 2 --seed 1 --port 0 --bind " + Ssh.ADDRESS
                + "; echo status $?; read x";
        host = keep(new Window(home, 80, 24, "sh", "-c", command)).awaitShown("X to move");
        assertThat(Files.readString(loaded)).contains("FriendFeature").doesNotContain("sshd", "slf4j", "ServerSocket");
        ssh = Ssh.invitedBy(host.type("host\r"), away);
        assertThat(Files.getPosixFilePermissions(home.resolve("state/tictactoe/ssh_host_key")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    private void onlyTheCodeLetsAnyoneIn() throws Exception {
        List<String> withKey = ssh.command(Ssh.PLAIN, System.getProperty("user.name"), "-v", "-o", "BatchMode=yes");
        String fingerprint = host.text().replaceAll("(?s).*Fingerprint: (\\S+).*", "$1");
        assertThat(run(withKey.toArray(String[]::new)))
                .contains(fingerprint, "Permission denied (keyboard-interactive)");
        friend = keep(ssh.connect(Ssh.LIVE, "bob")).type("AAAA-AAAA\r").await("not the code");
    }

    private void theFriendJoinsPastIdleConnectionsAndABrowser() throws IOException {
        for (int count = 0; count < 200; count++) {
            keep(new Socket(Ssh.ADDRESS, ssh.port()));
        }
        Socket browser = keep(new Socket(Ssh.ADDRESS, ssh.port()));
        browser.getOutputStream().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
        friend.type(ssh.code().toLowerCase().replace('-', ' ').replace('0', 'o') + "\r")
                .awaitShown("Welcome, bob!");
        friend.type("1 1\r").await("not your turn").type("1 ");
        host.awaitShown("bob has joined").type("2 2\r");
        friend.awaitShown("X plays 2 2").type("2\r");
        host.awaitShown("O plays 1 2");
    }

    private void aThirdPersonGetsNoSeatNoProgramAndNoTunnel() throws IOException {
        keep(ssh.join(Ssh.LIVE, "eve")).awaitShown("already has two players");
        keep(ssh.join(Ssh.LIVE, "eve", "-T")).awaitShown("needs a terminal");
        keep(ssh.join(Ssh.LIVE, "eve", "touch", "made")).awaitShown("exec request failed");
        keep(ssh.join(Ssh.LIVE, "eve", "-s", "sftp")).awaitShown("subsystem request failed");
        keep(ssh.join(Ssh.LIVE, "eve", "-W", Ssh.ADDRESS + ":" + ssh.port())).awaitShown("open failed");
        keep(ssh.join(Ssh.LIVE, "eve", "-N", "-R", Ssh.ADDRESS + ":0:" + Ssh.ADDRESS + ":" + ssh.port()))
                .awaitShown("forwarding failed");
    }

    /** Then the keys that would repeat, paste and double a text, start an editor, suspend, and a click that never ends. */
    private void aFloodChangesNothing() {
        friend.type("nonsense\r".repeat(200_000));
        host.type("1 1\r").await("X plays 1 1");
        friend.type("\0339\0339\0339\0339\0339\0339\0339\0339\0339z" + "\001\013\031\031".repeat(40)
                + "\030\005\032\034" + "\033[<" + "9".repeat(40) + "\005\025" + "3 3\r");
        host.awaitShown("O plays 3 3");
    }

    private void theCodeTakesOverFromALinkThatDoesNotAnswer() throws Exception {
        Window old = friend;
        ProcessHandle client = ProcessHandle.current()
                .children()
                .filter(child ->
                        child.info().commandLine().orElse("").matches(".*ssh .*-p " + ssh.port() + " -l bob .*"))
                .findFirst()
                .orElseThrow();
        run("sh", "-c", "kill -s STOP " + client.pid());
        friend = keep(ssh.join(Ssh.LIVE, "bob")).awaitShown("Welcome, bob!");
        assertThat(List.of(old.text(), friend.text())).allMatch(text -> text.contains("Moves: 2,2 1,2 1,1 3,3"));
        friend.type("\003").await("ssh to end", friend::hasEnded);
        host.awaitShown("link to bob has dropped");
    }

    /** Nothing reads this client's terminal, and each Ctrl-L asks for a whole screen. */
    private void aFriendWhoStopsReadingStallsNobody() throws Exception {
        Process deaf = Window.start(away, 500, 200, ssh.command(Ssh.LIVE, "bob").toArray(String[]::new));
        keep(deaf::destroyForcibly);
        for (String seen = ""; !seen.endsWith("Game code: "); ) {
            int next = deaf.getInputStream().read();
            assertThat(next).as(seen).isNotNegative();
            seen += (char) next;
        }
        deaf.getOutputStream().write((ssh.code() + "\r").getBytes(UTF_8));
        host.awaitShown("bob is back");
        deaf.getOutputStream().write("\014".repeat(2000).getBytes(UTF_8));
        host.type("2 1\r").await("X plays 2 1");
        deaf.destroyForcibly();
        friend = keep(ssh.join(Ssh.LIVE, "bob")).awaitShown("Welcome, bob!");
    }

    private void theFriendReachesAndWritesNothingOfTheHosts() throws IOException {
        friend.type("3 1\r");
        host.awaitShown("O plays 3 1")
                .type("2 3\r")
                .awaitShown("X wins")
                .type("moves\r")
                .await("Moves: ");
        Map<Path, String> before = files();
        int seen = friend.awaitShown("X wins").raw().length();
        friend.type("load \t\t\r"
                + "games p\t\rsave made\rload ../*\rrecord\rresume\rpuzzle\rmenu\rhost\rnote x\rsize 9\r");
        friend.type("review\r").awaitShown("Mistake 1 of").type("\rlang zh\r").awaitShown("中文");
        assertThat(friend.raw().substring(seen)).doesNotContain("private", ".ssh", "Asked", home.toString());
        host.type("row 2\r").await("Row 2");
        assertThat(files()).isEqualTo(before).doesNotContainKey(home.resolve("made"));
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(home)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                contents.put(file, Files.getLastModifiedTime(file) + Files.readString(file));
            }
        }
        return contents;
    }

    private void aSignalClosesThePortAndLeavesTheFriendASaneTerminal() {
        friend.type("lang en\r").await("English");
        host.game().destroy();
        friend.await("ssh to end", friend::hasEnded);
        assertThat(friend.lines()).contains("Moves: 2,2 1,2 1,1 3,3 2,1 3,1 2,3");
        for (String mode : List.of("\033[?1049", "\033[?1000")) {
            assertThat(friend.raw().lastIndexOf(mode + "l"))
                    .isGreaterThan(friend.raw().lastIndexOf(mode + "h"));
        }
        assertThat(host.awaitShown("status 143").raw()).doesNotContain("Exception", "Error", "SLF4J");
        assertThatThrownBy(() -> new Socket(Ssh.ADDRESS, ssh.port()).close()).isInstanceOf(ConnectException.class);
    }

    private static String run(String... command) throws Exception {
        return Jar.run(new ProcessBuilder(command).redirectErrorStream(true), "")
                .out();
    }
}
