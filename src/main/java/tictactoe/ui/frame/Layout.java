package tictactoe.ui.frame;

import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import tictactoe.rules.Rules;
import tictactoe.ui.Message;
import tictactoe.ui.TextWidth;

/** Paints a whole frame: the board and the panel, a menu or a page of text; under it the input line and the footer. */
public final class Layout {
    /** Kept free for messages, so that the input line stays put from move to move. */
    private static final int MESSAGE_LINES = 3;

    /** In a small window a text takes up to this many lines from the board, before it takes the whole window. */
    private static final int MAX_LINES_OVER_BOARD = 6;

    private static final int USUAL_WIDTH = 76;
    private static final int MAX_PAGE_WIDTH = 100;

    private final Palette palette;
    private final BoardPainter board;
    private final MenuPainter menus;

    public Layout(Palette palette) {
        this.palette = palette;
        board = new BoardPainter(palette);
        menus = new MenuPainter(palette);
    }

    public Frame frame(Scene scene, InputLine input, int width, int height) {
        Frame frame = new Frame(width, height);
        Area footerLine = new Area(0, height - 1, height > 5 && !input.busy() ? width : 0, 1);
        Area body = new Area(0, 0, width, height - (height > 5 ? 2 : 1));
        Footer footer = new Footer(palette, scene.words());
        Optional<Area> text =
                scene.screen().menu().isPresent() ? paintMenu(frame, body, scene) : paintGame(frame, body, scene);
        Area above = text.orElseGet(() -> paintPage(frame, body, scene));
        if (text.isPresent()) {
            footer.paint(frame, footerLine, scene.screen());
        } else {
            footer.paintPager(frame, footerLine, pageShown(scene, frame), frame.pages());
        }
        input.paint(frame, new Area(above.x(), Math.min(body.height(), above.bottom()), width - above.x(), 1));
        return frame;
    }

    /** Returns the area of the messages. If they need the whole window, it paints nothing. */
    private Optional<Area> paintGame(Frame frame, Area body, Scene scene) {
        Regions regions = Regions.of(scene.rules(), body.width(), body.height());
        Area under = regions.text();
        Area cells = regions.board();
        PanelPainter panel =
                new PanelPainter(palette, regions.grid().style(palette, scene.rules()), scene, regions.panel());
        TextPlacement text = TextPlacement.of(
                        scene.texts(),
                        under,
                        panel.textWidth(),
                        regions.isFolded() ? 0 : regions.panel().height())
                .orElse(null);
        if (text == null) {
            List<String> lines = lines(scene, under.width());
            if (needsPages(scene, lines, regions.isFolded() ? MAX_LINES_OVER_BOARD : 0)) {
                return Optional.empty();
            }
            int count = Math.min(lines.size(), Math.max(under.height(), body.height() / 2));
            text = new TextPlacement(List.of(), lines.subList(lines.size() - count, lines.size()));
            under = new Area(under.x(), Math.min(under.y(), body.height() - count), under.width(), count);
            cells = new Area(cells.x(), cells.y(), cells.width(), Math.min(cells.height(), under.y() - cells.y()));
        }
        board.paint(frame, cells, regions.grid(), scene);
        if (!regions.isFolded()) {
            panel.paint(frame, text.beside());
        } else if (regions.panel().height() > 0) {
            panel.paintFolded(frame);
        }
        frame.fill(new Area(0, under.y(), body.width(), body.height() + 2), AttributedStyle.DEFAULT);
        return Optional.of(paintMessages(frame, under, text.under()));
    }

    private Optional<Area> paintMenu(Frame frame, Area body, Scene scene) {
        int margin = Math.max(0, (body.width() - USUAL_WIDTH) / 2);
        List<String> lines = lines(scene, body.width() - 2 * margin);
        if (needsPages(scene, lines, MAX_LINES_OVER_BOARD) && lines.size() > MESSAGE_LINES) {
            return Optional.empty();
        }
        int textLines = Math.min(Math.max(2, lines.size()), body.height() / 3);
        Area room = new Area(0, 0, body.width(), body.height() - textLines);
        Area card = menus.paint(frame, room, scene.screen().menu().orElseThrow(), scene.selected());
        boolean fits = lines.stream().allMatch(line -> card.x() + TextWidth.of(line) <= body.width());
        Area under =
                new Area(fits ? card.x() : margin, Math.min(card.bottom() + 1, room.height()), body.width(), textLines);
        frame.writeLines(
                under.x(),
                under.y(),
                lines.subList(Math.max(0, lines.size() - textLines), lines.size()),
                AttributedStyle.DEFAULT);
        return Optional.of(under);
    }

    private static boolean needsPages(Scene scene, List<String> lines, int maxLines) {
        return scene.page().isPresent()
                && (lines.size() > maxLines || scene.texts().stream().anyMatch(Message.Text::whole));
    }

    /** An empty line sets them off from the board, if there is room for it. */
    private static Area paintMessages(Frame frame, Area under, List<String> lines) {
        int gap = lines.size() < under.height() ? 1 : 0;
        frame.writeLines(under.x(), under.y() + gap, lines, AttributedStyle.DEFAULT);
        return new Area(under.x(), under.y(), under.width(), gap + Math.max(MESSAGE_LINES, lines.size()));
    }

    private Area paintPage(Frame frame, Area body, Scene scene) {
        int margin = body.width() >= USUAL_WIDTH ? 1 : 0;
        List<String> all = lines(scene, Math.min(MAX_PAGE_WIDTH, body.width() - 2 * margin));
        int perPage = Math.max(1, body.height() - 2 * margin);
        frame.setPages(Math.max(1, (all.size() + perPage - 1) / perPage));
        int first = pageShown(scene, frame) * perPage;
        int longest = all.stream().mapToInt(TextWidth::of).max().orElse(0);
        int width = Math.min(body.width(), longest + 6);
        int height = Math.min(perPage, all.size()) + 2 * margin;
        Area card = new Area((body.width() - width) / 2, (body.height() - height) / 2, width, height);
        AttributedStyle style = palette.style(Colour.TEXT, Colour.CARD);
        frame.fill(card, style);
        frame.writeLines(
                card.x() + (width - longest) / 2,
                card.y() + margin,
                all.subList(first, Math.min(all.size(), first + perPage)),
                style);
        return new Area(card.x(), card.y(), width, height + 1);
    }

    private static int pageShown(Scene scene, Frame frame) {
        return Math.min(scene.page().orElse(0), frame.pages() - 1);
    }

    /** What stays in the terminal after the game: the whole board in its smallest size, the panel and the messages. */
    public List<AttributedString> summary(Scene scene, int width) {
        Rules rules = scene.rules();
        Grid grid = Grid.smallest(rules);
        Area cells = new Area(
                0, 1, Math.min(width, grid.width(rules.columns()) + 1 + grid.gap()), grid.height(rules.rows()) + 1);
        List<String> lines = lines(scene, width);
        Frame frame = new Frame(width, cells.bottom() + lines.size());
        new PanelPainter(palette, grid.style(palette, rules), scene, new Area(0, 0, width, 1)).paintFolded(frame);
        board.paint(frame, cells, grid, scene);
        frame.writeLines(0, cells.bottom(), lines, AttributedStyle.DEFAULT);
        return frame.lines();
    }

    private static List<String> lines(Scene scene, int width) {
        return Wrapping.wrap(TextPlacement.paragraphs(scene.texts()), width);
    }

    public static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }
}
