package tictactoe.ui.frame;

import java.util.Optional;
import tictactoe.rules.Rules;

/**
 * Where the parts of a frame stand. That depends on the window and the board's size alone, so nothing moves in a game.
 *
 * @param panel one line high if it is folded above the board
 * @param text all the room under the board
 */
record Regions(Grid grid, Area board, Area panel, Area text) {
    private static final int GUTTER = 1;
    private static final int MIN_PANEL_WIDTH = 17;
    private static final int MAX_PANEL_WIDTH = 32;
    private static final int MIN_PANEL_HEIGHT = 12;
    private static final int USUAL_TEXT_WIDTH = 76;

    /** Takes the largest grid that fits with the panel beside it; failing that, with the panel folded. */
    static Regions of(Rules rules, int width, int height) {
        int textLines = Layout.clamp(height / 4 - 4, Math.min(2, height / 3), 7);
        int room = height - textLines;
        int besideWidth = room >= MIN_PANEL_HEIGHT ? width - GUTTER - MIN_PANEL_WIDTH : 0;
        Grid grid = largest(rules, besideWidth, room)
                .or(() -> largest(rules, width, room - 1))
                .orElse(Grid.COMPACT);
        int gridWidth = Math.min(width, grid.width(rules.columns()));
        boolean beside = gridWidth <= besideWidth;
        int folded = !beside && room > 3 ? 1 : 0;
        // Margins at the right and the bottom balance the labels, where there is room for them.
        int boardWidth = gridWidth + Layout.clamp((beside ? besideWidth : width) - gridWidth, 0, 1 + grid.gap());
        int boardHeight = Math.min(room - folded, grid.height(rules.rows()) + 1);
        int panelWidth = Layout.clamp(width - boardWidth - GUTTER - 1, MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);

        int blockWidth = beside ? boardWidth + GUTTER + panelWidth : boardWidth;
        int blockHeight = beside ? Math.max(MIN_PANEL_HEIGHT, boardHeight) : folded + boardHeight;
        int x = (width - blockWidth + 1) / 2;
        int y = Math.max(0, (height - blockHeight - 4) / 2);
        int textX = width > 100 ? x : Layout.clamp((width - USUAL_TEXT_WIDTH + 1) / 2, 0, x);
        return new Regions(
                grid,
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

    private static Optional<Grid> largest(Rules rules, int width, int height) {
        return Grid.choices(rules).stream()
                .filter(grid -> grid.width(rules.columns()) <= width && grid.height(rules.rows()) <= height)
                .findFirst();
    }

    boolean isFolded() {
        return panel.height() <= 1;
    }
}
