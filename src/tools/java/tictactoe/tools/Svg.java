package tictactoe.tools;

import java.util.Arrays;
import java.util.List;
import org.jline.utils.ScreenTerminal;

/** Draws the cells of a terminal emulator as a picture. Each character has its own place, so any font will do. */
record Svg(String background, String foreground) {
    static final Svg DARK = new Svg("#16181d", "#c9ccd3");
    static final Svg LIGHT = new Svg("#fafafa", "#24292f");

    private static final int CELL_WIDTH = 9;
    private static final int LINE_HEIGHT = 19;
    private static final int BASELINE = 14;
    private static final int MARGIN = 14;

    String of(List<long[]> rows) {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">
                <rect width="100%%" height="100%%" rx="8" fill="%s"/>
                """.formatted(
                rows.get(0).length * CELL_WIDTH + 2 * MARGIN, rows.size() * LINE_HEIGHT + 2 * MARGIN, background));
        for (int row = 0; row < rows.size(); row++) {
            svg.append(line(rows.get(row), MARGIN + row * LINE_HEIGHT)).append('\n');
        }
        return svg.append("</svg>\n").toString();
    }

    /** Cells of one style that stand together share their elements. */
    private String line(long[] cells, int y) {
        StringBuilder line = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= cells.length; end++) {
            if (end == cells.length || ScreenTerminal.cellAttr(cells[end]) != ScreenTerminal.cellAttr(cells[start])) {
                line.append(run(Arrays.copyOfRange(cells, start, end), MARGIN + start * CELL_WIDTH, y));
                start = end;
            }
        }
        return line.toString();
    }

    private String run(long[] cells, int x, int y) {
        long style = cells[0];
        String front = ScreenTerminal.cellHasForeground(style)
                ? "#%03x".formatted(ScreenTerminal.cellForeground(style))
                : foreground;
        String back = ScreenTerminal.cellHasBackground(style)
                ? "#%03x".formatted(ScreenTerminal.cellBackground(style))
                : background;
        String fill = ScreenTerminal.cellInverse(style) ? front : back;
        String ink = ScreenTerminal.cellInverse(style) ? back : front;
        StringBuilder run = new StringBuilder();
        if (!fill.equals(background)) {
            run.append("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" shape-rendering=\"crispEdges\"/>"
                    .formatted(x, y, cells.length * CELL_WIDTH, LINE_HEIGHT, fill));
        }
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < cells.length; index++) {
            int character = ScreenTerminal.cellCodePoint(cells[index]);
            if (character > ' ' && !ink.equals(fill)) {
                String escaped =
                        Character.toString(character).replace("&", "&amp;").replace("<", "&lt;");
                text.append("<tspan x=\"%d\">%s</tspan>".formatted(x + index * CELL_WIDTH, escaped));
            }
        }
        if (!text.isEmpty()) {
            run.append("<text y=\"%d\" fill=\"%s\"%s>%s</text>"
                    .formatted(y + BASELINE, ink, ScreenTerminal.cellBold(style) ? " font-weight=\"bold\"" : "", text));
        }
        return run.toString();
    }
}
