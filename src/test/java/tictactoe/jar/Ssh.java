package tictactoe.jar;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** OpenSSH's client, for a game that is hosted on the loopback address. It uses no file outside the folder. */
public record Ssh(Path folder, int port, String code) {
    public static final String ADDRESS = "127.0.0.1";
    public static final String LIVE = "TERM=xterm-256color";
    public static final String PLAIN = "TERM=dumb";

    /** Skips the test without it. */
    public static void require() {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(each -> new File(each, "ssh").canExecute()));
    }

    /** For the latest invitation that a host has shown. */
    public static Ssh invitedBy(Window host, Path folder) {
        String shown = host.awaitShown("Fingerprint: SHA256:").text();
        return new Ssh(
                folder,
                Integer.parseInt(last("Join: ssh -p (\\d+) " + ADDRESS, shown)),
                last("Code: (\\w{4}-\\w{4})", shown));
    }

    private static String last(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new AssertionError(pattern + " is not in\n" + text))
                .group(1);
    }

    /** Takes the client's environment variables, with spaces between them, and what follows the address. */
    public List<String> command(String variables, String user, String... arguments) {
        List<String> command = new ArrayList<>(List.of(("env -u LC_ALL " + variables).split(" ")));
        command.addAll(List.of("ssh", "-F", "none", "-e", "none", "-p", String.valueOf(port), "-l", user));
        Stream.of(
                        "StrictHostKeyChecking=accept-new",
                        "UserKnownHostsFile=" + folder.resolve("known_hosts"),
                        "HostKeyAlias=game",
                        "IdentityFile=" + folder.resolve("id"),
                        "SendEnv=LANG")
                .forEach(option -> command.addAll(List.of("-o", option)));
        command.add(ADDRESS);
        command.addAll(List.of(arguments));
        return command;
    }

    /** At the question for the code. */
    public Window connect(String variables, String user, String... arguments) throws IOException {
        return new Window(folder, 80, 24, command(variables, user, arguments).toArray(String[]::new))
                .awaitShown("Game code:");
    }

    /** With the code typed. */
    public Window join(String variables, String user, String... arguments) throws IOException {
        return connect(variables, user, arguments).type(code + "\r");
    }
}
