package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;

/**
 * Draws a disc as wide as its cell, in the cell's middle. Where the terminal has them, blocks of one to seven
 * eighths of a character make its edge round. Elsewhere it is a tile of spaces, without its corners if it is large.
 */
public final class Disc {
    private static final String EIGHTHS = " ▁▂▃▄▅▆▇";

    /** A column is about as wide as so many eighths of a line are high. */
    private static final double COLUMN_WIDTH = 3.65;

    private Disc() {}

    public static void paint(Frame frame, Area cell, Palette palette, Colour colour, Colour behind) {
        if (!palette.hasGlyphs()) {
            paintTile(frame, cell, " ", palette.style(behind, colour));
            return;
        }
        double radius = cell.width() / 2.0;
        // Heights are in eighths of a line. The middle line is filled to its lower edge, so that it can hold a letter.
        int middle = Math.max(8 * cell.y() + 4 * cell.height(), 8 * (cell.middleLine() + 1) - halfHeight(radius, 0));
        for (int column = 0; column < cell.width(); column++) {
            int half = halfHeight(radius, column + 0.5 - radius);
            for (int line = cell.y(); line < cell.bottom(); line++) {
                int above = Layout.clamp(middle - half - 8 * line, 0, 8);
                int below = Layout.clamp(8 * line + 8 - middle - half, 0, 8);
                // Blocks grow only from below, so the lower edge is a block of what lies behind.
                boolean swapped = above == 0 && below < 8;
                frame.write(
                        cell.x() + column,
                        line,
                        String.valueOf(EIGHTHS.charAt(swapped ? below : 8 - above - below)),
                        swapped ? palette.style(behind, colour) : palette.style(colour, behind));
            }
        }
    }

    private static int halfHeight(double radius, double fromCentre) {
        return (int) Math.round(COLUMN_WIDTH * Math.sqrt(radius * radius - fromCentre * fromCentre));
    }

    /** The shape that ASCII allows. */
    public static void paintTile(Frame frame, Area cell, String character, AttributedStyle style) {
        for (int line = 0; line < cell.height(); line++) {
            boolean corners = cell.height() > 2 && (line == 0 || line == cell.height() - 1);
            frame.fill(cell.line(line).inset(corners ? cell.height() / 2 : 0), character, style);
        }
    }
}
