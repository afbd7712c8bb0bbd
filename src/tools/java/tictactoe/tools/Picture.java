package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tictactoe.jar.Jar;
import tictactoe.jar.Window;

/** Plays the jar in a terminal emulator, and draws its screens as {@code docs/game.svg} and {@code docs/gomoku.svg}. */
final class Picture {
    private static final String RIGHT = "\033[C";

    private Picture() {}

    public static void main(String[] args) throws IOException {
        try (Window window = open(100, 32, "--level", "medium", "--seed", "7")) {
            play(window, "1 1", "3 3", "3 1");
            Files.writeString(
                    Path.of("docs/game.svg"),
                    Svg.DARK.of(window.type(RIGHT).await("O plays").cells()));
        }
        try (Window window =
                open(104, 38, "--size", "15", "--notation", "gomoku", "--level", "medium", "--seed", "7")) {
            for (int turn = 0; turn < 7; turn++) {
                String hint = window.type("hint\r").await("Hint: ").text();
                play(window, hint.replaceFirst("(?s).*Hint: (\\w+).*", "$1"));
            }
            Files.writeString(
                    Path.of("docs/gomoku.svg"),
                    Svg.DARK.of(window.type("hint\r").await("Hint: ").cells()));
        }
    }

    private static Window open(int columns, int rows, String... options) throws IOException {
        Path home = Files.createTempDirectory(Path.of("target"), "home");
        return new Window(
                        home,
                        columns,
                        rows,
                        Jar.command(home, options).command().toArray(String[]::new))
                .await("Your move");
    }

    private static void play(Window window, String... moves) {
        for (String move : moves) {
            window.type(move + "\r").await("X plays " + move).await("O plays");
        }
    }
}
