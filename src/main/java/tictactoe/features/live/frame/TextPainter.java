package tictactoe.features.live.frame;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import tictactoe.core.loop.Message;
import tictactoe.features.live.screen.TextWidth;

/**
 * Places a scene's texts: under the board, beside it, or a page at a time in its place. It keeps them wrapped, so that
 * drawing a long one again costs only what is seen of it.
 */
final class TextPainter {
    /** The lines of the texts, and the width of the longest. */
    record Wrapped(List<String> lines, int longest) {
        List<String> last(int count) {
            return lines.subList(Math.max(0, lines.size() - count), lines.size());
        }
    }

    /** The lines that go under the board, and the earlier ones that have room only in the panel. */
    record Split(List<String> beside, List<String> under) {}

    /** A frame asks for two, and a window that is being resized for ever new ones. */
    private static final int MAX_WIDTHS_KEPT = 4;

    private static final int MAX_PAGE_WIDTH = 100;
    private static final int PAGE_MARGIN = 3;

    /** A narrower window has no room for margins. */
    private static final int MIN_WIDTH_FOR_MARGINS = 76;

    private final Map<Integer, Wrapped> byWidth = new HashMap<>();
    private List<Message.Text> texts = List.of();

    Wrapped wrapped(Scene scene, int width) {
        if (!texts.equals(scene.texts()) || byWidth.size() > MAX_WIDTHS_KEPT) {
            byWidth.clear();
        }
        texts = List.copyOf(scene.texts());
        return byWidth.computeIfAbsent(width, key -> {
            List<String> lines = Wrapping.wrap(scene.paragraphs(), width);
            return new Wrapped(
                    lines, lines.stream().mapToInt(TextWidth::of).max().orElse(0));
        });
    }

    /** Empty if the texts do not fit. A table is never split, or squeezed into the panel. */
    static Optional<Split> split(Scene scene, Area under, int besideWidth, int besideHeight) {
        int columns = (under.width() + 1) * under.height() + (besideWidth + 1) * besideHeight;
        if (scene.textLength() > Wrapping.MAX_CHARS_A_COLUMN * Math.max(1, columns)) {
            return Optional.empty();
        }
        List<String> paragraphs = scene.paragraphs();
        boolean whole = scene.hasWholeText();
        for (int split = 0; split <= (whole || besideHeight == 0 ? 0 : paragraphs.size()); split++) {
            List<String> beside = Wrapping.wrap(paragraphs.subList(0, split), besideWidth);
            if (beside.size() > besideHeight) {
                break;
            }
            List<String> rest = paragraphs.subList(split, paragraphs.size());
            List<String> lines = Wrapping.wrap(rest, under.width());
            if (lines.size() > under.height() && !whole) {
                lines = Wrapping.wrap(Wrapping.packed(rest, under.width()), under.width());
            }
            if (lines.size() <= under.height()) {
                return Optional.of(new Split(beside, lines));
            }
        }
        return Optional.empty();
    }

    /** Paints a page as a card in the middle of the body, and returns the card with a line under it. */
    Area paintPage(Frame frame, Area body, Scene scene, AttributedStyle style) {
        int margin = body.width() >= MIN_WIDTH_FOR_MARGINS ? 1 : 0;
        Wrapped text = wrapped(scene, Math.min(MAX_PAGE_WIDTH, body.width() - 2 * margin));
        int count = text.lines().size();
        int perPage = Math.max(1, body.height() - 2 * margin);
        frame.setPages(Math.max(1, (count + perPage - 1) / perPage));
        int first = scene.pageShown(frame.pages()) * perPage;
        Area card = body.card(text.longest() + 2 * PAGE_MARGIN, Math.min(perPage, count) + 2 * margin);
        frame.fill(card, style);
        List<String> page = text.lines().subList(first, Math.min(count, first + perPage));
        frame.writeLines(card.card(text.longest(), 1).x(), card.y() + margin, page, style);
        return new Area(card.x(), card.y(), card.width(), card.height() + 1);
    }
}
