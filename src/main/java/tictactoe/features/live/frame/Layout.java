package tictactoe.features.live.frame;

import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import tictactoe.rules.Rules;

/** Paints a whole frame: the board and the panel, a menu or a page of text; under it the input line and the footer. */
public final class Layout {
    /** Kept free for messages, so that the input line stays put from move to move. */
    private static final int MESSAGE_LINES = 3;

    /** In a small window a text takes up to this many lines from the board, before it takes the whole window. */
    private static final int MAX_LINES_OVER_BOARD = 6;

    private static final int MIN_HEIGHT_FOR_FOOTER = 6;

    private static final int MAX_SUMMARY_HEIGHT = 20;

    private final Palette palette;
    private final BoardPainter board = new BoardPainter();
    private final MenuPainter menus;
    private final TextPainter texts = new TextPainter();

    public Layout(Palette palette) {
        this.palette = palette;
        menus = new MenuPainter(palette);
    }

    public Frame frame(Scene scene, InputLine input, int width, int height) {
        Frame frame = new Frame(width, height);
        Area footerLine = new Area(0, height - 1, height >= MIN_HEIGHT_FOR_FOOTER && !input.busy() ? width : 0, 1);
        Area body = body(width, height);
        Footer footer = new Footer(palette, scene.screen().language());
        Optional<Area> text =
                scene.screen().menu().isPresent() ? paintMenu(frame, body, scene) : paintGame(frame, body, scene);
        Area above = text.orElseGet(() -> texts.paintPage(frame, body, scene, palette.style(Colour.TEXT, Colour.CARD)));
        if (text.isPresent()) {
            footer.paint(frame, footerLine, scene.screen());
        } else {
            footer.paintPager(frame, footerLine, scene.pageShown(frame.pages()), frame.pages());
        }
        Area inputLine = lineUnder(above, body);
        if (text.isEmpty() || scene.screen().menu().isPresent()) {
            PanelPainter.paintTimes(frame, palette, scene.screen().panel(), inputLine);
        }
        input.paint(frame, inputLine);
        return frame;
    }

    private static Area body(int width, int height) {
        return new Area(0, 0, width, height - (height >= MIN_HEIGHT_FOR_FOOTER ? 2 : 1));
    }

    /** Whether they all stand under or beside the board, and hide none of it. */
    public boolean hasRoomForTexts(Scene scene, int width, int height) {
        Regions regions = Regions.of(
                styles(scene), scene.rules(), width, body(width, height).height());
        PanelPainter panel = new PanelPainter(palette, regions.style(), scene, regions.panel());
        return split(scene, regions, panel).isPresent();
    }

    private static Optional<TextPainter.Split> split(Scene scene, Regions regions, PanelPainter panel) {
        int besideLines = regions.isFolded() ? 0 : Math.max(0, panel.textHeight());
        return TextPainter.split(scene, regions.text(), panel.textWidth(), besideLines);
    }

    /** A frame whose texts stand on a card in the board's place, and leave the keys to the screen. */
    public Frame notice(Scene scene, InputLine input, int width, int height) {
        Frame frame = new Frame(width, height);
        Area body = new Area(0, 0, width, Math.max(0, height - 2));
        Area card = texts.paintPage(frame, body, scene, palette.style(Colour.TEXT, Colour.CARD));
        frame.setPages(0);
        new Footer(palette, scene.screen().language()).paint(frame, new Area(0, height - 1, width, 1), scene.screen());
        input.paint(frame, lineUnder(card, body));
        return frame;
    }

    private static Area lineUnder(Area text, Area body) {
        return new Area(text.x(), Math.min(body.height(), text.bottom()), body.width() - text.x(), 1);
    }

    /** Returns the area of the messages. If they need the whole window, it paints nothing. */
    private Optional<Area> paintGame(Frame frame, Area body, Scene scene) {
        Regions regions = Regions.of(styles(scene), scene.rules(), body.width(), body.height());
        Area under = regions.text();
        Area cells = regions.board();
        PanelPainter panel = new PanelPainter(palette, regions.style(), scene, regions.panel());
        TextPainter.Split text = split(scene, regions, panel).orElse(null);
        if (text == null) {
            TextPainter.Wrapped all = texts.wrapped(scene, under.width());
            if (needsPages(scene, all.lines(), regions.isFolded() ? MAX_LINES_OVER_BOARD : 0)) {
                return Optional.empty();
            }
            text = new TextPainter.Split(List.of(), all.last(Math.max(under.height(), body.height() / 2)));
            int count = text.under().size();
            under = new Area(under.x(), Math.min(under.y(), body.height() - count), under.width(), count);
            cells = new Area(cells.x(), cells.y(), cells.width(), Math.min(cells.height(), under.y() - cells.y()));
        }
        board.paint(frame, cells, regions.style(), scene);
        if (!regions.isFolded()) {
            panel.paint(frame, text.beside());
        } else if (regions.panel().height() > 0) {
            panel.paintFolded(frame);
        }
        frame.fill(new Area(0, under.y(), body.width(), body.height() + 2), AttributedStyle.DEFAULT);
        return Optional.of(paintMessages(frame, under, text.under()));
    }

    private Optional<Area> paintMenu(Frame frame, Area body, Scene scene) {
        int margin = Math.max(0, (body.width() - Regions.USUAL_TEXT_WIDTH) / 2);
        TextPainter.Wrapped text = texts.wrapped(scene, body.width() - 2 * margin);
        List<String> lines = text.lines();
        if (needsPages(scene, lines, MAX_LINES_OVER_BOARD) && lines.size() > MESSAGE_LINES) {
            return Optional.empty();
        }
        int textLines = Math.min(Math.max(2, lines.size()), body.height() / 3);
        Area room = new Area(0, 0, body.width(), body.height() - textLines);
        Area card = menus.paint(frame, room, scene.screen().menu().orElseThrow(), scene.selected());
        boolean fits = card.x() + text.longest() <= body.width();
        Area under =
                new Area(fits ? card.x() : margin, Math.min(card.bottom() + 1, room.height()), body.width(), textLines);
        frame.writeLines(under.x(), under.y(), text.last(textLines), AttributedStyle.DEFAULT);
        return Optional.of(under);
    }

    private static boolean needsPages(Scene scene, List<String> lines, int maxLines) {
        return scene.page().isPresent() && (lines.size() > maxLines || scene.hasWholeText());
    }

    /** An empty line sets them off from the board, if there is room for it. */
    private static Area paintMessages(Frame frame, Area under, List<String> lines) {
        int gap = lines.size() < under.height() ? 1 : 0;
        frame.writeLines(under.x(), under.y() + gap, lines, AttributedStyle.DEFAULT);
        return new Area(under.x(), under.y(), under.width(), gap + Math.max(MESSAGE_LINES, lines.size()));
    }

    /** What stays in the terminal after the game: the whole board in a small size, the panel and the messages. */
    public List<AttributedString> summary(Scene scene, int width) {
        Rules rules = scene.rules();
        List<BoardStyle> styles = styles(scene);
        List<BoardStyle> small = styles.stream()
                .filter(each -> each.scale().cellHeight() + each.scale().rowGap() <= 2)
                .toList();
        BoardStyle style =
                Regions.largest(small, rules, width, MAX_SUMMARY_HEIGHT).orElse(styles.get(styles.size() - 1));
        BoardScale scale = style.scale();
        Area cells = new Area(
                0,
                1,
                Math.min(width, scale.width(rules.columns()) + 1 + scale.columnGap()),
                scale.height(rules.rows()) + 1);
        List<String> lines = texts.wrapped(scene, width).lines();
        Frame frame = new Frame(width, cells.bottom() + lines.size());
        new PanelPainter(palette, style, scene, new Area(0, 0, width, 1)).paintFolded(frame);
        board.paint(frame, cells, style, scene);
        frame.writeLines(0, cells.bottom(), lines, AttributedStyle.DEFAULT);
        return frame.lines();
    }

    private List<BoardStyle> styles(Scene scene) {
        return RulePainter.of(scene.screen()).styles(palette, scene.rules());
    }

    public static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }
}
