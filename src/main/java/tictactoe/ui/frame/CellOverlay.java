package tictactoe.ui.frame;

import java.util.Locale;
import org.jline.utils.AttributedStyle;
import tictactoe.rules.Mark;
import tictactoe.ui.Marker;

/**
 * Paints a marker and the cursor over a cell. A marker never looks like a mark: it has a background of its own, and
 * names its side in lower case. It never fills a cell that has no gap beside it.
 */
record CellOverlay(Palette palette, Grid grid, BoardStyle board) {
    void paint(Frame frame, Area area, CellContent content) {
        Marker marker = content.marker();
        boolean empty = content.mark() == null;
        AttributedStyle cursor = board.cursor();
        if (content.cursor() && empty) {
            frame.fill(area, area.height() == 1 ? cursor : palette.style(Colour.TEXT, Colour.UNDER_CURSOR));
        }
        String label = marker == null ? "" : label(marker);
        if (marker != null && area.height() > 1 && !empty) {
            frame.write(
                    area.x(), area.y(), label, marker instanceof Marker.MoveNumber ? board.surface() : style(marker));
        } else if (marker != null) {
            if (!empty || (marker == Marker.Symbol.HINT && palette.hasColour())) {
                frame.fill(area, style(marker));
            }
            frame.writeCentred(area, area.height() > 1 ? " " + label + " " : label, style(marker));
        }
        if (content.cursor()) {
            // A label of two or three characters leaves room for one bracket at most.
            int room = area.width() - label.length();
            boolean bracketed = area.height() == 1 && content.emphasis() != CellContent.Emphasis.NONE;
            // Beside a mark the brackets are shorter, so that they do not run into its corners.
            int margin = empty ? 0 : Math.min(2, area.height() / 2);
            Area edges = new Area(area.x(), area.y() + margin, area.width(), area.height() - 2 * margin);
            paintBracket(frame, edges.column(0), bracketed ? content.emphasis().left : "<", cursor);
            if (room > 1) {
                paintBracket(frame, edges.column(area.width() - 1), bracketed ? content.emphasis().right : ">", cursor);
            } else if (room == 0) {
                frame.writeCentred(area, label, cursor);
            }
        }
    }

    private static void paintBracket(Frame frame, Area edge, String bracket, AttributedStyle style) {
        frame.fill(edge, style);
        frame.writeCentred(edge, bracket, style);
    }

    private String label(Marker marker) {
        if (marker instanceof Marker.MoveNumber played) {
            return String.valueOf(played.number() % 100);
        }
        String text = grid.gap() == 0 ? marker.brief() : marker.text();
        return marker instanceof Marker.Step ? text.toLowerCase(Locale.ROOT) : text;
    }

    private AttributedStyle style(Marker marker) {
        if (marker instanceof Marker.MoveNumber played) {
            Mark side = played.side();
            // Without colour, a number alone would not say whose mark it is on.
            return side == Mark.X
                    ? palette.highlight(board.textOn(side), board.colourOf(side))
                    : palette.style(board.textOn(side), board.colourOf(side));
        } else if (marker instanceof Marker.Step step) {
            return step.starred() ? onBackground(Colour.GOOD) : ofSide(step.side());
        } else if (marker instanceof Marker.Threat threat) {
            return ofSide(threat.side());
        } else if (marker instanceof Marker.Value value) {
            return switch (value.kind()) {
                case WIN -> onBackground(Colour.GOOD);
                case LOSS -> onBackground(Colour.BAD);
                case DRAW, CHANCE -> onBackground(Colour.NOTE);
            };
        } else if (marker instanceof Marker.Symbol symbol) {
            return onBackground(symbol == Marker.Symbol.HINT ? Colour.GOOD : Colour.BAD);
        }
        return onBackground(Colour.NOTE);
    }

    private AttributedStyle ofSide(Mark side) {
        return palette.style(board.colourOf(side), grid.ruled() ? Colour.DARK : Colour.SHADOW)
                .bold();
    }

    private AttributedStyle onBackground(Colour background) {
        return palette.style(Colour.LIGHT, background).bold();
    }
}
