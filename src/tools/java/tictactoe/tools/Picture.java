package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.ScreenTerminal;
import tictactoe.jar.Jar;
import tictactoe.jar.Window;

/** Plays the jar in a terminal emulator, and draws the screen as {@code docs/game.svg}. */
final class Picture {
    private static final int COLUMNS = 80;
    private static final int CELL_WIDTH = 9;
    private static final int LINE_HEIGHT = 19;
    private static final int MARGIN = 14;
    private static final String PAPER = "#16181d";
    private static final String INK = "#c9ccd3";

    private Picture() {}

    public static void main(String[] args) throws IOException {
        Path here = Files.createTempDirectory(Path.of("target"), "home");
        String[] command = Jar.command(here, "--size", "15", "--level", "medium", "--seed", "7")
                .command()
                .toArray(String[]::new);
        try (Window window = new Window(here, COLUMNS, 24, command)) {
            window.await("Your move");
            while (!askForAHint(window).matches("(?s).*a win in [45]\\..*")) {
                Matcher hint = Pattern.compile("Hint: (\\d+ \\d+)").matcher(window.text());
                String move = hint.results().findFirst().orElseThrow().group(1);
                window.type(move + "\r")
                        .await("X plays " + move)
                        .await("O plays")
                        .await("Your move");
            }
            Files.writeString(
                    Path.of("docs/game.svg"), svg(window.cells().subList(0, window.find("goes back")[0] + 1)));
        }
    }

    private static String askForAHint(Window window) {
        return window.type("hint\r")
                .await("Hint: ")
                .await("the prompt", () -> window.text().stripTrailing().endsWith(":"))
                .text();
    }

    private static String svg(List<long[]> rows) {
        StringBuilder svg = new StringBuilder(
                """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">
                <rect width="100%%" height="100%%" rx="8" fill="%s"/>
                """.formatted(COLUMNS * CELL_WIDTH + 2 * MARGIN, rows.size() * LINE_HEIGHT + 2 * MARGIN, PAPER));
        svg.append("<g fill=\"").append(INK).append("\">\n");
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < COLUMNS; column++) {
                svg.append(glyph(rows.get(row)[column], MARGIN + column * CELL_WIDTH, MARGIN + row * LINE_HEIGHT));
            }
            svg.append('\n');
        }
        return svg.append("</g></svg>\n").toString();
    }

    /** Each character is placed by itself, so that the grid holds in any font. */
    private static String glyph(long cell, int x, int y) {
        String colour =
                ScreenTerminal.cellHasForeground(cell) ? "#%03x".formatted(ScreenTerminal.cellForeground(cell)) : INK;
        String block = "";
        if (ScreenTerminal.cellInverse(cell)) {
            block = "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>"
                    .formatted(x, y, CELL_WIDTH, LINE_HEIGHT, colour);
            colour = PAPER;
        }
        String character = Character.toString(ScreenTerminal.cellCodePoint(cell))
                .replace("&", "&amp;")
                .replace("<", "&lt;");
        String style = colour.equals(INK) ? "" : " fill=\"" + colour + "\" font-weight=\"bold\"";
        return block
                + (character.isBlank()
                        ? ""
                        : "<text x=\"%d\" y=\"%d\"%s>%s</text>"
                                .formatted(x + CELL_WIDTH / 2, y + 14, style, character));
    }
}
