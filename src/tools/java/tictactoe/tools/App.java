package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import tictactoe.jar.Jar;
import tictactoe.jar.Window;

/**
 * Builds {@code target/app}, for {@code mvn -Papp package}. An archive of classes from a jar is tied to that jar's path
 * and date, so the jar is linked into the runtime as a module: then the runtime's own archive can hold its classes,
 * wherever the folder goes.
 */
final class App {
    private static final Path WORK = Path.of("target", "app-work").toAbsolutePath();
    private static final Path APP = Path.of("target", "app");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final String JAVA = RUNTIME.resolve("bin").resolve("java").toString();
    private static final String MAIN = "tictactoe/tictactoe.cli.Main";
    private static final String NATIVE_ACCESS = "--enable-native-access=tictactoe";
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final String SYSTEM =
            System.getProperty("os.name").split(" ", 2)[0].toLowerCase(Locale.ROOT);
    private static final String FOLDER = SYSTEM.equals("mac") ? "tictactoe.app" : "tictactoe";

    private static final String MODULE = """
            open module tictactoe {
                requires java.logging;
                requires java.management; // the engine asks how long its start took
                requires jdk.charsets; // for records in Chinese and Japanese encodings
                requires jdk.crypto.ec; // the curves of the host's key
                requires jdk.unsupported; // JLine hears Ctrl-C and a resize through it

                uses org.apache.sshd.common.io.IoServiceFactoryFactory;
                uses org.slf4j.spi.SLF4JServiceProvider;
                provides org.slf4j.spi.SLF4JServiceProvider with org.slf4j.nop.NOPServiceProvider;
            }
            """;

    private static final String SCRIPT = """
            #!/bin/sh
            self=$(readlink -f "$0")
            [ $# -gt 0 ] || set -- %s
            exec "${self%%/*}/../lib/runtime/bin/java" -Djpackage.app-version=%s %s -m %s "$@"
            """;

    private App() {}

    public static void main(String[] args) throws Exception {
        delete(WORK);
        delete(APP);
        Files.createDirectories(WORK);
        String version;
        try (JarFile jar = new JarFile(Jar.PATH)) {
            version = jar.getManifest().getMainAttributes().getValue("Implementation-Version");
        }
        link(version);
        archiveClasses();
        pack(version);
        if (SYSTEM.equals("linux")) {
            replaceLauncher("tictactoe", "", version);
            replaceLauncher("pbrain-tictactoe", "engine", version);
        }
        checkHosting();
        System.out.println("The app is in " + APP.resolve(FOLDER));
        System.out.println("Its archive is " + compress(version));
        if (DebianPackage.isPossible()) {
            System.out.println(
                    "Its package is " + DebianPackage.build(APP.resolve(FOLDER), version, WORK.resolve("deb")));
        }
    }

    private static void link(String version) throws IOException {
        Path jar = Files.copy(Path.of(Jar.PATH), WORK.resolve("tictactoe.jar"));
        Path source = Files.writeString(WORK.resolve("module-info.java"), MODULE);
        tool("javac", "--patch-module", "tictactoe=" + jar, "-d", WORK, source);
        tool("jar", "--update", "--file", jar, "--module-version", version, "-C", WORK, "module-info.class");
        tool(
                "jlink",
                "--module-path=" + jar,
                "--add-modules=tictactoe",
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--output=" + RUNTIME);
    }

    /** The archive holds the classes that a game through a pipe, a game in a terminal and the engine load. */
    private static void archiveClasses() throws Exception {
        Set<String> classes = new LinkedHashSet<>();
        classes.addAll(rehearse(false, "2 2\nhint\nquit\n"));
        classes.addAll(rehearse(true, "2 2\rhint\rquit\r"));
        classes.addAll(rehearse(false, "START 15\nINFO timeout_turn 50\nTURN 7,7\nEND\n", "engine"));
        Path list = Files.write(WORK.resolve("classes"), classes);
        run(JAVA, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-m", MAIN);
    }

    private static List<String> rehearse(boolean inTerminal, String typed, String... arguments) throws Exception {
        Path list = WORK.resolve("loaded");
        List<String> command = new ArrayList<>(
                List.of(JAVA, "-XX:DumpLoadedClassList=" + list, "-Duser.home=" + WORK, NATIVE_ACCESS, "-m", MAIN));
        command.addAll(List.of(arguments));
        Process game = inTerminal
                ? Window.start(WORK, 80, 24, command.toArray(String[]::new))
                : new ProcessBuilder(command).redirectErrorStream(true).start();
        OutputStream keys = game.getOutputStream();
        keys.write(typed.getBytes(UTF_8));
        keys.flush();
        await(game);
        // Newer JDKs number the classes of each run, and the numbers of two runs would clash.
        return Files.readAllLines(list).stream()
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }

    private static void pack(String version) throws IOException {
        Path brain = Files.writeString(WORK.resolve("pbrain.properties"), "arguments=engine\n");
        List<Object> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--name",
                "tictactoe",
                "--app-version",
                version,
                "--runtime-image",
                RUNTIME,
                "--module",
                MAIN,
                "--java-options",
                NATIVE_ACCESS,
                "--add-launcher",
                "pbrain-tictactoe=" + brain,
                "--dest",
                APP));
        if (WINDOWS) {
            options.add("--win-console");
        }
        tool("jpackage", options.toArray());
    }

    /** On Linux, jpackage's launcher first asks rpm and dpkg who owns it, twice, which takes longer than a game's start. */
    private static void replaceLauncher(String name, String usualArguments, String version) throws IOException {
        Files.writeString(
                APP.resolve("tictactoe/bin").resolve(name),
                SCRIPT.formatted(usualArguments, version, NATIVE_ACCESS, MAIN));
    }

    /** A module or a service that the SSH library lacks shows only when it starts. */
    private static void checkHosting() throws IOException {
        try (Window window =
                new Window(WORK, 80, 24, JAVA, NATIVE_ACCESS, "-m", MAIN, "host", "--bind=127.0.0.1", "--port=0")) {
            window.awaitShown("Fingerprint: SHA256:");
        }
    }

    /** Windows has tar too, and there it makes a zip file. */
    private static Path compress(String version) throws Exception {
        Path file = APP.resolve("tictactoe-%s-%s-%s.%s"
                .formatted(version, SYSTEM, System.getProperty("os.arch"), WINDOWS ? "zip" : "tar.gz"));
        run("tar", "-a", "-c", "-f", file, "-C", APP, FOLDER);
        return file;
    }

    /** Returns what the program has printed. */
    static String run(Object... command) throws Exception {
        return await(new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
                        .redirectErrorStream(true)
                        .start())
                .strip();
    }

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    private static String await(Process process) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(output);
        }
        return output;
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }
}
