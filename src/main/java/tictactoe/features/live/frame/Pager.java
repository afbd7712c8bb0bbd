package tictactoe.features.live.frame;

import java.util.List;
import org.jline.utils.AttributedStyle;

/** Paints a long text as a card in the board's place, a page at a time. */
record Pager(Palette palette, WrappedText.Cache texts) {
    private static final int MAX_WIDTH = 100;
    private static final int SIDE_MARGIN = 3;

    /** A narrower window has no room for margins. */
    private static final int MIN_WIDTH_FOR_MARGINS = 76;

    /** Returns the card, with a line under it. */
    Area paint(Frame frame, Area body, Scene scene) {
        int margin = body.width() >= MIN_WIDTH_FOR_MARGINS ? 1 : 0;
        WrappedText text = texts.of(scene, Math.min(MAX_WIDTH, body.width() - 2 * margin));
        List<String> all = text.lines();
        int perPage = Math.max(1, body.height() - 2 * margin);
        frame.setPages(Math.max(1, (all.size() + perPage - 1) / perPage));
        int first = pageShown(scene, frame) * perPage;
        List<String> page = all.subList(first, Math.min(all.size(), first + perPage));

        int longest = text.longest();
        int width = Math.min(body.width(), longest + 2 * SIDE_MARGIN);
        int height = Math.min(perPage, all.size()) + 2 * margin;
        Area card = new Area((body.width() - width) / 2, (body.height() - height) / 2, width, height);
        AttributedStyle style = palette.style(Colour.TEXT, Colour.CARD);
        frame.fill(card, style);
        frame.writeLines(card.x() + (width - longest) / 2, card.y() + margin, page, style);
        return new Area(card.x(), card.y(), width, height + 1);
    }

    /** A window that has grown may have fewer pages than the player had turned. */
    static int pageShown(Scene scene, Frame frame) {
        return Math.min(scene.page().orElse(0), frame.pages() - 1);
    }
}
