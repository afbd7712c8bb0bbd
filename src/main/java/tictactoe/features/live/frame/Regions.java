package tictactoe.features.live.frame;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Rules;

/**
 * Where the parts of a frame stand. That depends on the window and the board's size alone, so nothing moves in a game.
 *
 * @param panel one line high if it is folded above the board
 * @param text all the room under the board
 */
record Regions(BoardStyle style, Area board, Area panel, Area text) {
    private static final int GUTTER = 1;
    private static final int MIN_PANEL_WIDTH = 17;
    private static final int MAX_PANEL_WIDTH = 32;
    private static final int MIN_PANEL_HEIGHT = 12;
    static final int USUAL_TEXT_WIDTH = 76;

    /** In a wider window, a text that starts under the board's left edge has room enough. */
    private static final int WIDE_WINDOW = 100;

    /** Takes the largest style that fits with the panel beside it; failing that, with the panel folded. */
    static Regions of(List<BoardStyle> styles, Rules rules, int width, int height) {
        // Two lines for messages at 80x24, and more in a higher window.
        int textLines = Layout.clamp(height / 4 - 4, Math.min(2, height / 3), 7);
        int room = height - textLines;
        int besideWidth = room >= MIN_PANEL_HEIGHT ? width - GUTTER - MIN_PANEL_WIDTH : 0;
        BoardStyle style = largest(styles, rules, besideWidth, room)
                .or(() -> largest(styles, rules, width, room - 1))
                .orElse(styles.get(styles.size() - 1));
        BoardScale scale = style.scale();
        int gridWidth = Math.min(width, scale.width(rules.columns()));
        boolean beside = gridWidth <= besideWidth;
        int folded = !beside && room > 3 ? 1 : 0;
        // Margins at the right and the bottom balance the labels, where there is room for them.
        int boardWidth = gridWidth + Layout.clamp((beside ? besideWidth : width) - gridWidth, 0, 1 + scale.columnGap());
        int boardHeight = Math.min(room - folded, scale.height(rules.rows()) + 1);
        int panelWidth = Layout.clamp(width - boardWidth - GUTTER - 1, MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);

        int blockWidth = beside ? boardWidth + GUTTER + panelWidth : boardWidth;
        int blockHeight = beside ? Math.max(MIN_PANEL_HEIGHT, boardHeight) : folded + boardHeight;
        int x = (width - blockWidth + 1) / 2;
        // Four lines of messages count as part of what is centred.
        int y = Math.max(0, (height - blockHeight - 4) / 2);
        int textX = width > WIDE_WINDOW ? x : Layout.clamp((width - USUAL_TEXT_WIDTH + 1) / 2, 0, x);
        return new Regions(
                style,
                new Area(x, y + folded, boardWidth, boardHeight),
                beside
                        ? new Area(x + boardWidth + GUTTER, y, panelWidth, blockHeight)
                        : new Area(textX, y, width - textX, folded),
                new Area(
                        textX,
                        y + blockHeight,
                        Math.min(width - textX, Math.max(USUAL_TEXT_WIDTH + 2, blockWidth)),
                        height - y - blockHeight));
    }

    static Optional<BoardStyle> largest(List<BoardStyle> styles, Rules rules, int width, int height) {
        return styles.stream()
                .filter(style -> style.scale().width(rules.columns()) <= width)
                .filter(style -> style.scale().height(rules.rows()) <= height)
                .findFirst();
    }

    boolean isFolded() {
        return panel.height() <= 1;
    }
}
