package tictactoe.lib.gomocup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A program that takes the first free cell, unless its first argument names a way to misbehave. */
public final class FakeProgram {
    private static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            Path.of("target", "test-classes").toAbsolutePath().toString(),
            FakeProgram.class.getName());

    private final String behaviour;
    private final Set<String> taken = new HashSet<>();
    private int width;
    private boolean inOpening;

    private FakeProgram(String behaviour) {
        this.behaviour = behaviour;
    }

    public static String command(String behaviour) {
        return '"' + String.join("\" \"", JAVA) + "\" " + behaviour;
    }

    /** This one also writes to a file: its process's id, that of any that it starts, and each line that it hears. */
    public static String command(String behaviour, Path log) {
        return command(behaviour) + " \"-log=" + log + '"';
    }

    public static boolean hasHeard(Path log, String words) {
        try {
            return Files.readString(log).contains(words);
        } catch (IOException notYetStarted) {
            return false;
        }
    }

    /** Whether any process in a log still runs. One that is dead but not yet reaped has no command any more. */
    public static boolean runs(Path log) throws IOException {
        return Files.readAllLines(log).stream()
                .filter(line -> line.startsWith("pid "))
                .flatMap(line -> ProcessHandle.of(Long.parseLong(line.substring("pid ".length()))).stream())
                .anyMatch(process -> process.info().command().isPresent());
    }

    /** A killed process takes a moment to go, so each gets five seconds: far less than a hanging program would stay. */
    public static boolean survives(Path log) throws IOException, InterruptedException {
        for (int look = 0; look < 250 && runs(log); look++) {
            Thread.sleep(20);
        }
        return runs(log);
    }

    public static void main(String[] args) throws Exception {
        FakeProgram program = new FakeProgram(args[0]);
        note(args, "pid " + ProcessHandle.current().pid());
        if (args[0].startsWith("parent")) {
            ProcessBuilder child = new ProcessBuilder(new ArrayList<>(JAVA)).inheritIO();
            child.command().add("deaf");
            note(args, "pid " + child.start().pid());
        }
        Thread.sleep(args[0].equals("deaf") ? 60_000 : args[0].equals("slow-starter") ? 900 : 0);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            note(args, line);
            program.execute(line.split("[ ,]"));
        }
    }

    private static void note(String[] args, String line) throws IOException {
        if (args.length > 1) {
            Path log = Path.of(args[1].substring("-log=".length()));
            Files.writeString(log, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }

    private void execute(String[] words) throws InterruptedException {
        switch (words[0]) {
            case "START", "RECTSTART" -> {
                width = Integer.parseInt(words[1]);
                System.out.println(behaviour.equals("chatty") ? "Hello\r\nok\r" : "OK");
            }
            case "RESTART" -> {
                taken.clear();
                System.out.println(behaviour.equals("one-game") ? "UNKNOWN" : "OK");
            }
            case "INFO" -> System.out.print(behaviour.equals("chatty") ? "UNKNOWN info\r\n" : "");
            case "TURN" -> {
                taken.add(words[1] + "," + words[2]);
                move();
            }
            case "BEGIN", "DONE" -> move();
            case "PLAY" -> System.out.println(words[1] + "," + words[2]);
            case "SWAP2BOARD" -> inOpening = behaviour.equals("swapper");
            case "END" -> Thread.sleep(behaviour.equals("parent") ? 60_000 : 0);
            case "BOARD" -> taken.clear();
            default -> taken.add(words[0] + "," + words[1]);
        }
    }

    private void move() throws InterruptedException {
        if (inOpening) {
            inOpening = false;
            System.out.println(taken.isEmpty() ? "7,7 0,14 8,7" : "SWAP");
            return;
        }
        String free = IntStream.iterate(0, cell -> cell + 1)
                .mapToObj(cell -> cell % width + "," + cell / width)
                .filter(taken::add)
                .findFirst()
                .orElseThrow();
        switch (behaviour) {
            case "crash", "parent-crash" -> throw new IllegalStateException("out of \u001b[2Jideas");
            case "hang", "parent-hang" -> Thread.sleep(60_000);
            case "flood" ->
                IntStream.range(0, 1 << 20).forEach(count -> System.out.println("MESSAGE thinking".repeat(9)));
            case "endless-line" -> IntStream.range(0, 1 << 20).forEach(count -> System.out.print("7".repeat(999)));
            case "flood-errors" -> IntStream.range(0, 1 << 20).forEach(count -> System.err.println("oops".repeat(99)));
            case "refuse" -> System.out.println("ERROR no idea");
            case "babble" -> System.out.println("I like \u001b[31mred");
            case "suggest" -> System.out.println("SUGGEST " + free);
            case "off-board" -> System.out.println("99,0");
            case "same-cell" -> System.out.println("0,0");
            case "chatty" ->
                System.out.print("MESSAGE 1,1\nand so on\r\ndebug 2,2\r\n\r\n " + free.replace(",", ", ") + "\r\n");
            default -> System.out.println(free);
        }
    }
}
