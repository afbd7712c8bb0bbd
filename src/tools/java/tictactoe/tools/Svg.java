package tictactoe.tools;

import java.util.ArrayList;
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
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" shape-rendering="crispEdges" font-size="15" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">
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
            run.append(rectangle(x, y, cells.length * CELL_WIDTH, LINE_HEIGHT, fill));
        }
        if (ScreenTerminal.cellUnderline(style)) {
            run.append(rectangle(x, y + LINE_HEIGHT - 1, cells.length * CELL_WIDTH, 1, ink));
        }
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < cells.length; index++) {
            int character = ScreenTerminal.cellCodePoint(cells[index]);
            List<double[]> bars = bars(character);
            for (double[] bar : bars) {
                run.append(rectangle(
                        x + (index + bar[0]) * CELL_WIDTH,
                        y + bar[1] * LINE_HEIGHT,
                        (bar[2] - bar[0]) * CELL_WIDTH,
                        (bar[3] - bar[1]) * LINE_HEIGHT,
                        ink));
            }
            if (character > ' ' && bars.isEmpty() && !ink.equals(fill)) {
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

    /** Terminals draw blocks and boxes themselves, to fill the cell. Each bar is left, top, right and bottom, from 0 to 1. */
    private static List<double[]> bars(int character) {
        int lower = "▁▂▃▄▅▆▇".indexOf(character) + 1;
        if (lower > 0 || character == '▏') {
            return List.of(lower > 0 ? new double[] {0, 1 - lower / 8.0, 1, 1} : new double[] {0, 0, 1 / 8.0, 1});
        }
        List<double[]> bars = new ArrayList<>();
        boolean west = "━┓┛".indexOf(character) >= 0;
        boolean east = "━┏┗".indexOf(character) >= 0;
        boolean north = "┃┗┛".indexOf(character) >= 0;
        boolean south = "┃┏┓".indexOf(character) >= 0;
        if (west || east) {
            bars.add(new double[] {west ? 0 : 0.4, 0.45, east ? 1 : 0.6, 0.55});
        }
        if (north || south) {
            bars.add(new double[] {0.4, north ? 0 : 0.45, 0.6, south ? 1 : 0.55});
        }
        return bars;
    }

    private static String rectangle(double x, double y, double width, double height, String fill) {
        return "<path d=\"M%d %dH%dV%dH%1$dz\" fill=\"%s\"/>"
                .formatted(Math.round(x), Math.round(y), Math.round(x + width), Math.round(y + height), fill);
    }
}
