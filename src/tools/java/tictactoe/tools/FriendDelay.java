package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tictactoe.jar.Jar;
import tictactoe.jar.Ssh;
import tictactoe.jar.Window;

/** Times Enter to the move on the other screen, over the loopback address, against the same moves at one keyboard. */
final class FriendDelay {
    private static final int SIDE = 15;
    private static final int MOVES = 80;

    private FriendDelay() {}

    public static void main(String[] args) throws Exception {
        Samples local = new Samples();
        Samples toFriend = new Samples();
        Samples toHost = new Samples();
        Path away = newHome();
        try (Window alone = game("--players", "2").awaitShown("to move");
                Window host = game("host", "--bind", Ssh.ADDRESS, "--port", "0");
                Window friend =
                        Ssh.invitedBy(host, away).join(Ssh.LIVE, "friend").awaitShown("Welcome")) {
            for (int move = 0; move < MOVES; move++) {
                String cell = (move / SIDE + 1) + " " + (move % SIDE + 1);
                time(cell, alone, alone, local);
                if (move % 2 == 0) {
                    time(cell, host, friend, toFriend);
                } else {
                    time(cell, friend, host, toHost);
                }
            }
        }
        print("one keyboard", local, local);
        print("host to friend", toFriend, local);
        print("friend to host", toHost, local);
    }

    /** A whole row is needed to win, so these moves never do. */
    private static Window game(String... options) throws IOException {
        Path home = newHome();
        List<String> command = new ArrayList<>(Jar.command(home, options).command());
        command.addAll(List.of("--size", String.valueOf(SIDE), "--win", String.valueOf(SIDE)));
        return new Window(home, 80, 24, command.toArray(String[]::new));
    }

    private static Path newHome() throws IOException {
        return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "home");
    }

    private static void time(String cell, Window typing, Window watching, Samples samples) {
        typing.type(cell).awaitShown(": " + cell).awaitIdle();
        long start = System.nanoTime();
        typing.type("\r");
        watching.awaitShown("plays " + cell);
        samples.addMillisSince(start);
        watching.awaitIdle();
    }

    private static void print(String name, Samples samples, Samples base) {
        System.out.printf(
                "%-15s median %5.1f ms, 95th percentile %5.1f ms, %.1f x%n",
                name, samples.median(), samples.percentile(95), samples.median() / base.median());
    }
}
