package tictactoe.features.live.frame;

import java.util.Locale;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.TextWidth;
import tictactoe.rules.Mark;

/**
 * Paints a marker and the cursor over a cell. A marker never looks like a mark: it has a background of its own, and
 * names its side in lower case. Where cells have no gap between them, its text is short enough to leave one.
 */
record CellOverlay(Palette palette, BoardScale scale, BoardStyle board) {
    void paint(Frame frame, Area area, CellContent content) {
        Marker marker = content.marker();
        if (content.cursor() && content.mark() == null) {
            frame.fill(area, area.height() == 1 ? board.cursor() : palette.style(Colour.TEXT, Colour.UNDER_CURSOR));
        }
        if (marker != null) {
            paintMarker(frame, area, marker, content.mark() != null);
        }
        if (content.cursor()) {
            paintCursor(frame, area, content, marker == null ? "" : label(marker));
        }
    }

    /** On a large mark it stands in the corner. */
    private void paintMarker(Frame frame, Area area, Marker marker, boolean onAMark) {
        String label = label(marker);
        if (onAMark && area.height() > 1) {
            frame.write(
                    area.x(), area.y(), label, marker instanceof Marker.MoveNumber ? board.surface() : style(marker));
            return;
        }
        if (onAMark || marker == Marker.Symbol.HINT) {
            frame.fill(area, style(marker));
        }
        frame.writeCentred(area, area.height() > 1 ? " " + label + " " : label, style(marker));
    }

    /** A small cell keeps the brackets of the last move, and has room for as many as its marker's label leaves. */
    private void paintCursor(Frame frame, Area area, CellContent content, String label) {
        boolean keepsBrackets = area.height() == 1 && content.emphasis() != CellContent.Emphasis.NONE;
        // Beside a large mark the brackets are shorter, so that they do not run into its corners.
        int margin = content.mark() == null ? 0 : Math.min(2, area.height() / 2);
        Area edges = new Area(area.x(), area.y() + margin, area.width(), area.height() - 2 * margin);
        paintBracket(frame, edges.column(0), keepsBrackets ? content.emphasis().left : "<");
        if (TextWidth.of(label) < area.width() - 1) {
            paintBracket(frame, edges.column(area.width() - 1), keepsBrackets ? content.emphasis().right : ">");
        } else if (TextWidth.of(label) == area.width()) {
            frame.writeCentred(area, label, board.cursor());
        }
    }

    private void paintBracket(Frame frame, Area edge, String bracket) {
        frame.fill(edge, board.cursor());
        frame.writeCentred(edge, bracket, board.cursor());
    }

    private String label(Marker marker) {
        if (marker instanceof Marker.MoveNumber played) {
            return String.valueOf(played.number() % 100);
        }
        String text = scale.gap() == 0 ? marker.brief() : marker.text();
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
        return palette.style(board.colourOf(side), scale.ruled() ? Colour.DARK : Colour.SHADOW)
                .bold();
    }

    private AttributedStyle onBackground(Colour background) {
        return palette.style(Colour.LIGHT, background).bold();
    }
}
