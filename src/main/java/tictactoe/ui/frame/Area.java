package tictactoe.ui.frame;

/** A rectangle of the window, in columns and lines from 0 at the top left. */
record Area(int x, int y, int width, int height) {
    int right() {
        return x + width;
    }

    int bottom() {
        return y + height;
    }

    int middleLine() {
        return y + height / 2;
    }

    boolean contains(int column, int line) {
        return column >= x && column < right() && line >= y && line < bottom();
    }

    /** One line of this area, counted from its top. */
    Area line(int index) {
        return new Area(x, y + index, width, 1);
    }

    Area column(int index) {
        return new Area(x + index, y, 1, height);
    }

    /** Without a margin at the left and the right. */
    Area inset(int margin) {
        return new Area(x + margin, y, width - 2 * margin, height);
    }
}
