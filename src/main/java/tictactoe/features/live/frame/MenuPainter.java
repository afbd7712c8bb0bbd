package tictactoe.features.live.frame;

import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;
import tictactoe.core.loop.Input;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.TextWidth;

/** Paints a menu as a card in the middle of an area. It remembers how far a long one has scrolled. */
final class MenuPainter {
    private static final int MIN_WIDTH = 44;
    /** For the arrow and the number before an item, and a margin after it. */
    private static final int MARGINS = 10;

    private final Palette palette;
    private int first;

    MenuPainter(Palette palette) {
        this.palette = palette;
    }

    /** Returns the card. */
    Area paint(Frame frame, Area room, Screen.Menu menu, int selected) {
        int count = menu.items().size();
        // The title and the margins give way in a very low window, and the items spread out in a high one.
        int head = room.height() >= 8 ? 3 : 0;
        int foot = head > 0 ? 1 : 0;
        int pitch = head + 2 * count <= room.height() ? 2 : 1;
        int shown = Math.min(count, Math.max(1, room.height() - head - foot));
        first = Layout.clamp(Layout.clamp(first, selected - shown + 1, selected), 0, count - shown);

        int longest = Stream.concat(Stream.of(menu.title()), menu.items().stream())
                .mapToInt(TextWidth::of)
                .max()
                .orElse(0);
        int height = head + (shown - 1) * pitch + 1 + foot;
        Area card = room.card(Math.max(MIN_WIDTH, longest + MARGINS), height);
        int width = card.width();
        AttributedStyle faint = palette.style(Colour.FAINT_TEXT, Colour.CARD);
        frame.fill(card, faint);
        if (head > 0) {
            frame.writeCentred(
                    card.line(1),
                    Wrapping.cut(menu.title(), width),
                    palette.style(Colour.ACCENT, Colour.CARD).bold());
            paintMore(frame, card.line(2), first > 0, Input.Key.UP);
            paintMore(frame, card.line(height - 1), first + shown < count, Input.Key.DOWN);
        }
        for (int index = first; index < first + shown; index++) {
            Area row = card.line(head + (index - first) * pitch);
            String number = String.valueOf(index + 1);
            AttributedStyle style = index == selected
                    ? palette.highlight(Colour.LIGHT, Colour.SELECTION)
                    : palette.style(Colour.TEXT, Colour.CARD);
            frame.fill(row, style);
            frame.write(row.x(), row.y(), index == selected ? " >" : "", style);
            frame.writeBefore(row.x() + 6, row.y(), number, index == selected ? style : faint);
            frame.write(row.x() + 8, row.y(), Wrapping.cut(menu.items().get(index), width - MARGINS + 1), style);
            frame.onClick(row, new Input.Line(number));
        }
        return card;
    }

    private void paintMore(Frame frame, Area line, boolean exists, Input.Key key) {
        if (exists) {
            frame.writeCentred(
                    line, key == Input.Key.UP ? "^ ^ ^" : "v v v", palette.style(Colour.FAINT_TEXT, Colour.CARD));
            frame.onClick(line, key == Input.Key.UP ? Input.Key.PAGE_UP : Input.Key.PAGE_DOWN);
        }
    }
}
