package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;
import tictactoe.rules.Mark;

/** The look of a board and its marks, in one size. */
public interface BoardStyle {
    Palette palette();

    BoardScale scale();

    /** Of the whole board, and of the labels on it. */
    default AttributedStyle surface() {
        return palette().style(Colour.FAINT_TEXT, Colour.CARD);
    }

    default AttributedStyle cursor() {
        return palette().highlight(Colour.DARK, Colour.ACCENT);
    }

    default AttributedStyle lastMoveBrackets() {
        return palette().style(Colour.DARK, Colour.LIGHT).bold();
    }

    /** The background of a marker that is written in a side's colour. */
    default Colour markerBackground() {
        return Colour.DARK;
    }

    /** All that is no cell, such as the lines. It comes after the labels, and before the cells. */
    void paintBackground(RulePainter.Canvas canvas);

    void paintCell(Frame frame, Area area, CellContent content);

    /** The part of a cell that a marker and the cursor may cover. */
    default Area face(Area cell) {
        return cell;
    }

    /** Gives a free cell a marker's colour beyond its {@link #face}. */
    default void paintBehindMarker(Frame frame, Area cell, Colour colour) {}

    /** The colour that a side has wherever it is shown. */
    Colour colourOf(Mark side);

    /** The colour of text on {@link #colourOf}. */
    default Colour textOn(Mark side) {
        return colourOf(side) == Colour.DARK ? Colour.LIGHT : Colour.DARK;
    }

    /** A mark that is one line high: its letter on its side's colour. Without colour, its brackets still show. */
    default void paintTile(Frame frame, Area area, Mark mark, CellContent.Emphasis emphasis) {
        AttributedStyle tile = palette().style(textOn(mark), colourOf(mark)).bold();
        AttributedStyle brackets = switch (emphasis) {
            case NONE -> tile;
            case LAST_MOVE -> lastMoveBrackets();
            case WINNING_LINE -> palette().highlight(Colour.DARK, Colour.WINNING_LINE);
        };
        frame.writeCentred(area, emphasis.around(" "), brackets);
        frame.writeCentred(area, mark.name(), palette().hasColour() ? tile : brackets);
    }
}
