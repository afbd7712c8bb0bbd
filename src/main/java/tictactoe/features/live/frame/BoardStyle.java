package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;
import tictactoe.rules.Mark;

/** The look of a board and its marks. */
public sealed interface BoardStyle permits RuledBoard, StoneBoard {
    /** Of the whole board, and of the labels on it. */
    AttributedStyle surface();

    void paintLines(Frame frame, Area cells);

    Palette palette();

    AttributedStyle cursor();

    AttributedStyle lastMoveBrackets();

    void paintCell(Frame frame, Area area, CellContent content);

    /** The colour that a side has wherever it is shown. */
    Colour colourOf(Mark side);

    /** The colour of text on {@link #colourOf}. */
    default Colour textOn(Mark side) {
        return colourOf(side) == Colour.DARK ? Colour.LIGHT : Colour.DARK;
    }

    /** A mark that is one line high: its letter on its side's colour. Without colour, its brackets still show. */
    default void paintStone(Frame frame, Area area, Mark mark, CellContent.Emphasis emphasis) {
        AttributedStyle stone = palette().style(textOn(mark), colourOf(mark)).bold();
        AttributedStyle brackets = switch (emphasis) {
            case NONE -> stone;
            case LAST_MOVE -> lastMoveBrackets();
            case WINNING_LINE -> palette().highlight(Colour.DARK, Colour.WINNING_LINE);
        };
        frame.writeCentred(area, emphasis.left + " " + emphasis.right, brackets);
        frame.writeCentred(area, mark.name(), palette().hasColour() ? stone : brackets);
    }
}
