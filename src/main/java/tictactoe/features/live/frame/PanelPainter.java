package tictactoe.features.live.frame;

import java.util.List;
import java.util.OptionalInt;
import org.jline.utils.AttributedStyle;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.Panel;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Paints the card beside the board: the title, the players and the score, the status or a result, and the moves. */
final class PanelPainter {
    private static final int STATUS_LINES = 3;
    private static final int NAME_INDENT = 4;

    /** From this width on there is room for wider margins. */
    private static final int WIDE = 24;

    private final Palette palette;
    private final BoardStyle board;
    private final Scene scene;
    private final Panel panel;
    private final Area card;
    private final Area inner;
    private final List<String> title;
    private final List<String> status;

    PanelPainter(Palette palette, BoardStyle board, Scene scene, Area card) {
        this.palette = palette;
        this.board = board;
        this.scene = scene;
        this.card = card;
        panel = scene.screen().panel();
        inner = card.inset(card.width() >= WIDE ? 2 : 1);
        title = Wrapping.wrap(List.of(panel.title()), inner.width());
        status = Wrapping.wrap(List.of(panel.banner().orElse(panel.status())), inner.width());
    }

    /** The lines that all but the moves take. */
    private int headHeight() {
        return statusTop() + Math.max(STATUS_LINES, status.size());
    }

    private int playersTop() {
        return title.size() + 2;
    }

    private int statusTop() {
        return playersTop()
                + panel.players().stream().mapToInt(this::height).sum()
                + (panel.draws().isPresent() ? 1 : 0)
                + 1;
    }

    private int height(Panel.Player player) {
        return name(player).size() + (player.time().isPresent() ? 1 : 0);
    }

    int textWidth() {
        return inner.width();
    }

    /** The most lines that a text may take. The times stay in sight. */
    int textHeight() {
        return card.height() - (timesWidth(panel) > 0 ? 1 : 0);
    }

    /** Any text takes the place of the moves; a long one that of the status too, and then of all the rest. */
    void paint(Frame frame, List<String> text) {
        frame.fill(card, on(Colour.TEXT));
        int room = text.isEmpty() ? Integer.MAX_VALUE : card.height() - text.size();
        int top = 1;
        if (room >= statusTop()) {
            paintPlayers(frame);
            top = statusTop();
        } else {
            paintTimes(frame, palette, panel, card.line(0));
        }
        if (room >= headHeight()) {
            paintStatus(frame);
            top = headHeight() + 1;
        }
        if (text.isEmpty()) {
            Area moves = new Area(inner.x(), card.y() + top, inner.width(), card.height() - top - 1);
            MoveListPainter.paint(frame, moves, scene, palette);
        }
        frame.writeLines(inner.x(), card.y() + Math.min(top, room), text, on(Colour.TEXT));
    }

    private void paintPlayers(Frame frame) {
        frame.writeLines(inner.x(), card.y() + 1, title, on(Colour.FAINT_TEXT));
        frame.write(inner.x(), card.y() + 1, title.get(0), on(Colour.TEXT).bold());
        int line = playersTop();
        for (Panel.Player player : panel.players()) {
            List<String> name = name(player);
            Area row = inner.line(line);
            boolean toMove = !scene.game().isOver() && scene.game().board().toMove() == player.mark();
            AttributedStyle style =
                    toMove ? palette.style(Colour.LIGHT, Colour.CARD_RAISED).bold() : on(Colour.TEXT);
            frame.fill(new Area(card.x(), row.y(), card.width(), height(player)), style);
            frame.write(
                    row.x() - 1,
                    row.y(),
                    toMove ? ">" : "",
                    palette.style(Colour.ACCENT, Colour.CARD_RAISED).bold());
            frame.write(row.x(), row.y(), " " + player.mark() + " ", chip(player.mark()));
            paintScore(frame, row, name, player.points(), style);
            player.time()
                    .ifPresent(time -> frame.write(
                            row.x() + NAME_INDENT - 1,
                            row.y() + name.size(),
                            " " + time.text() + " ",
                            timeStyle(palette, time, style)));
            line += height(player);
        }
        if (panel.draws().isPresent()) {
            paintScore(
                    frame,
                    inner.line(line),
                    List.of(scene.screen().language().text("live.draws")),
                    panel.draws(),
                    on(Colour.FAINT_TEXT));
        }
    }

    private void paintStatus(Frame frame) {
        Area block = new Area(card.x(), card.y() + statusTop(), card.width(), headHeight() - statusTop());
        AttributedStyle style = panel.banner().isPresent() ? banner() : on(Colour.ACCENT);
        frame.fill(block, style);
        for (int index = 0; index < status.size(); index++) {
            frame.writeCentred(block.line((block.height() - status.size()) / 2 + index), status.get(index), style);
        }
    }

    /** In a narrow panel it may take two lines. */
    private List<String> name(Panel.Player player) {
        int width = inner.width() - NAME_INDENT - points(player.points()).length();
        List<String> lines = Wrapping.wrap(List.of(Output.sanitize(player.name())), width);
        return lines.size() <= 2
                ? lines
                : List.of(lines.get(0), Wrapping.cut(lines.get(1) + " " + lines.get(2), width));
    }

    private static String points(OptionalInt points) {
        return points.isPresent() ? " " + points.getAsInt() : "";
    }

    private static void paintScore(
            Frame frame, Area row, List<String> name, OptionalInt points, AttributedStyle style) {
        frame.writeLines(row.x() + NAME_INDENT, row.y(), name, style);
        frame.write(row.right() - points(points).length(), row.y(), points(points), style);
    }

    /** The players' times alone, at the right end of a line, for a frame that does not show the players. */
    static void paintTimes(Frame frame, Palette palette, Panel panel, Area line) {
        int x = line.right() - timesWidth(panel);
        for (Panel.Player player : panel.players()) {
            if (player.time().isPresent()) {
                AttributedStyle style =
                        timeStyle(palette, player.time().get(), palette.style(Colour.TEXT, Colour.CARD));
                x = frame.write(x, line.y(), labelledTime(player), style);
            }
        }
    }

    private static int timesWidth(Panel panel) {
        return panel.players().stream()
                .mapToInt(player -> labelledTime(player).length())
                .sum();
    }

    private static String labelledTime(Panel.Player player) {
        return player.time()
                .map(time -> " " + player.mark() + " " + time.text() + " ")
                .orElse("");
    }

    private static AttributedStyle timeStyle(Palette palette, Panel.Time time, AttributedStyle usual) {
        if (time.low() && palette.hasColour()) {
            return palette.highlight(Colour.LIGHT, Colour.BAD);
        }
        return time.running() ? palette.highlight(Colour.DARK, Colour.TEXT) : usual;
    }

    /** All of it that fits on one line, for a window with no room beside the board. The times always do. */
    void paintFolded(Frame frame) {
        paintTimes(frame, palette, panel, new Area(card.x(), card.y(), timesWidth(panel), 1));
        int x = frame.write(
                card.x() + timesWidth(panel) + (timesWidth(panel) > 0 ? 1 : 0),
                card.y(),
                panel.title().lines().findFirst().orElse("") + " ",
                AttributedStyle.BOLD);
        for (Panel.Player player : panel.players()) {
            if (player.points().isPresent()) {
                String score = " " + player.mark() + points(player.points()) + " ";
                x = frame.write(x, card.y(), score, chip(player.mark())) + 1;
            }
        }
        frame.write(
                x,
                card.y(),
                " " + panel.banner().orElse(panel.status()) + " ",
                panel.banner().isPresent() ? banner() : AttributedStyle.DEFAULT);
    }

    private AttributedStyle chip(Mark side) {
        return palette.style(board.textOn(side), board.colourOf(side)).bold();
    }

    private AttributedStyle banner() {
        return palette.highlight(Colour.DARK, scene.game().outcome() == Outcome.DRAW ? Colour.TEXT : Colour.ACCENT);
    }

    private AttributedStyle on(Colour text) {
        return palette.style(text, Colour.CARD);
    }
}
