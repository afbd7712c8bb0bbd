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
    Area line(int index) {
        return new Area(x, y + index, width, 1);
    }

    public Area column(int index) {
        return new Area(x + index, y, 1, height);
    }

    /** Without a margin at the left and the right. */
    Area inset(int margin) {
        return new Area(x + margin, y, width - 2 * margin, height);
    }
}
