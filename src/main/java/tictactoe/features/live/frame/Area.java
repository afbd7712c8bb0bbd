package tictactoe.features.live.frame;

/** A rectangle of the window, in columns and lines from 0 at the top left. */
public record Area(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public int middleLine() {
        return y + height / 2;
    }

    boolean contains(int column, int line) {
        return column >= x && column < right() && line >= y && line < bottom();
    }

    /** One line of this area, counted from its top. */
    public Area line(int index) {
        return new Area(x, y + index, width, 1);
    }

    public Area column(int index) {
        return new Area(x + index, y, 1, height);
    }

    /** Without a margin at the left and the right. */
    public Area inset(int margin) {
        return expanded(-margin, 0);
    }

    /** With so many more columns at each side, and lines at the top and the bottom. */
    public Area expanded(int columns, int lines) {
        return new Area(x - columns, y - lines, width + 2 * columns, height + 2 * lines);
    }

    /** An area in the middle of this one. It is no wider, and hangs over only at the bottom. */
    Area card(int cardWidth, int cardHeight) {
        int fitting = Math.min(width, cardWidth);
        return new Area(x + (width - fitting) / 2, y + Math.max(0, height - cardHeight) / 2, fitting, cardHeight);
    }
}
