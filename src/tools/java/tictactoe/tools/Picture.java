package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import tictactoe.jar.Jar;
import tictactoe.jar.Window;

/** Plays the jar in a terminal emulator, and draws its screens as the pictures in {@code docs}. */
final class Picture {
    private static final String RIGHT = "\033[C";
    private static final String DOWN = "\033[B";

    /** The lines at the bottom of an 80x24 window that hold the messages, the prompt and the footer. */
    private static final int UNDER_THE_BOARD = 4;

    private Picture() {}

    public static void main(String[] args) throws IOException {
        try (Window window = open(100, 32, "--level", "medium", "--seed", "7")) {
            play(window, "1 1", "3 3", "3 1");
            write("game", window.type(RIGHT).await("<").cells());
        }
        try (Window window =
                open(114, 40, "--size", "15", "--notation", "gomoku", "--level", "medium", "--seed", "7")) {
            for (int turn = 0; turn < 7; turn++) {
                String hint = window.type("hint\r").await("Hint: ").text();
                play(window, hint.replaceFirst("(?s).*Hint: (\\w+).*", "$1"));
            }
            write("gomoku", window.type("hint\r").await("Hint: ").cells());
        }
        List<long[]> twists = beside(
                twist("gravity", "44453256335423", RIGHT),
                twist(
                        "ultimate",
                        "5,5 4,4 2,2 5,4 5,2 6,4 8,2 4,3 1,8 2,4 6,2 7,6 3,7 9,3 8,8 7,1 1,2 1,5 2,6 5,7",
                        ""));
        twists.add(new long[twists.get(0).length]);
        twists.addAll(
                beside(twist("vanishing", "1,1 1,2 1,3 2,1 2,3 2,2", DOWN), twist("misere", "2,2 1,2 3,3 1,1", RIGHT)));
        write("twists", twists);
    }

    /** The board and the panel, once a key has moved the cursor. */
    private static List<long[]> twist(String rule, String moves, String key) throws IOException {
        try (Window window = open(80, 24, "--rule", rule, "--moves", moves, "--level", "5")) {
            // The typed sign shows that the key has been taken.
            List<long[]> rows = window.type(key + "~").await("~").cells();
            return rows.subList(0, rows.size() - UNDER_THE_BOARD);
        }
    }

    private static List<long[]> beside(List<long[]> left, List<long[]> right) {
        List<long[]> rows = new ArrayList<>();
        for (int row = 0; row < left.size(); row++) {
            rows.add(LongStream.concat(Arrays.stream(left.get(row)), Arrays.stream(right.get(row)))
                    .toArray());
        }
        return rows;
    }

    private static void write(String name, List<long[]> rows) throws IOException {
        Files.writeString(Path.of("docs", name + ".svg"), Svg.DARK.of(rows));
    }

    /** In a locale that has round glyphs. */
    private static Window open(int columns, int rows, String... options) throws IOException {
        Path home = Files.createTempDirectory(Path.of("target"), "home");
        List<String> command = new ArrayList<>(List.of("env", "LC_ALL=C.UTF-8"));
        command.addAll(Jar.command(home, options).command());
        return new Window(home, columns, rows, command.toArray(String[]::new)).await("Your move");
    }

    private static void play(Window window, String... moves) {
        for (String move : moves) {
            window.type(move + "\r").awaitShown("X plays " + move).awaitShown("O plays");
        }
    }
}
