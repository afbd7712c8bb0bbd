package tictactoe.features.live.frame;

import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.TextWidth;
import tictactoe.rules.Mark;

/**
 * Paints a marker and the cursor over a cell. A marker never looks like a mark: it has a background of its own, and
 * names its side in lower case. Where cells have no gap between them, its text is short enough to leave one.
 */
record CellOverlay(BoardStyle board) {
    void paint(Frame frame, Area cell, CellContent content) {
        Marker marker = content.marker();
        Area area = board.face(cell);
        if (content.cursor() && content.mark() == null) {
            frame.fill(
                    area,
                    area.height() == 1 ? board.cursor() : board.palette().style(Colour.TEXT, Colour.UNDER_CURSOR));
        }
        if (marker != null && content.mark() == null) {
            board.paintBehindMarker(frame, cell, background(marker));
        }
        if (marker != null) {
            paintMarker(frame, cell, marker, content.mark() != null);
        }
        if (content.cursor()) {
            paintCursor(frame, area, content, marker == null ? "" : label(marker));
        }
    }

    /** On a large mark it stands in the corner. */
    private void paintMarker(Frame frame, Area cell, Marker marker, boolean onAMark) {
        Area area = board.face(cell);
        String label = label(marker);
        if (onAMark && area.height() > 1) {
            frame.write(
                    area.x(), area.y(), label, marker instanceof Marker.MoveNumber ? board.surface() : style(marker));
            return;
        }
        if (area.equals(cell) && (onAMark ? !(marker instanceof Marker.MoveNumber) : marker == Marker.Symbol.HINT)) {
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

    /** A file's number gets a quote, or without colour it would pass for the number of a move. */
    private String label(Marker marker) {
        if (marker instanceof Marker.MoveNumber played) {
            return String.valueOf(played.number() % 100);
        }
        String text = board.scale().columnGap() == 0 ? marker.brief() : marker.text();
        if (marker instanceof Marker.Label && text.matches("\\d\\d?")) {
            return "'" + text;
        }
        return marker instanceof Marker.Step ? text.toLowerCase(Locale.ROOT) : text;
    }

    private AttributedStyle style(Marker marker) {
        Palette palette = board.palette();
        Colour background = background(marker);
        if (marker instanceof Marker.MoveNumber played) {
            Colour text = board.textOn(played.side());
            // Without colour, a number alone would not say whose mark it is on.
            return played.side() == Mark.X ? palette.highlight(text, background) : palette.style(text, background);
        }
        return palette.style(side(marker).map(board::colourOf).orElse(Colour.LIGHT), background)
                .bold();
    }

    /** The side in whose colour a marker is written. */
    private static Optional<Mark> side(Marker marker) {
        if (marker instanceof Marker.Step step && !step.starred()) {
            return Optional.of(step.side());
        }
        return marker instanceof Marker.Threat threat ? Optional.of(threat.side()) : Optional.empty();
    }

    private Colour background(Marker marker) {
        if (side(marker).isPresent()) {
            return board.markerBackground();
        } else if (marker instanceof Marker.MoveNumber played) {
            return board.colourOf(played.side());
        } else if (marker instanceof Marker.Value value) {
            return switch (value.kind()) {
                case WIN -> Colour.GOOD;
                case LOSS -> Colour.BAD;
                case DRAW, CHANCE -> Colour.NOTE;
            };
        } else if (marker == Marker.Symbol.HINT || marker instanceof Marker.Step) {
            return Colour.GOOD;
        }
        return marker instanceof Marker.Symbol ? Colour.BAD : Colour.NOTE;
    }
}
