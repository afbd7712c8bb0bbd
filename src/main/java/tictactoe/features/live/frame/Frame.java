package tictactoe.features.live.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jline.utils.WCWidth;
import tictactoe.core.loop.Input;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.TextWidth;

/** A window full of styled characters, and what a click on each part enters. What falls outside it is cut off. */
public final class Frame {
    private record Target(Area area, Input input) {}

    private final int width;
    /** The second column of a wide character holds an empty string. */
    private final String[][] characters;

    private final AttributedStyle[][] styles;
    private final List<Target> targets = new ArrayList<>();
    private int caretColumn;
    private int caretLine;
    private int pages;

    Frame(int width, int height) {
        this.width = width;
        characters = new String[height][width];
        styles = new AttributedStyle[height][width];
        fill(new Area(0, 0, width, height), AttributedStyle.DEFAULT);
    }

    public void fill(Area area, AttributedStyle style) {
        fill(area, " ", style);
    }

    public void fill(Area area, String character, AttributedStyle style) {
        for (int line = area.y(); line < area.bottom(); line++) {
            for (int column = area.x(); column < area.right(); column++) {
                set(column, line, character, style);
            }
        }
    }

    /** Writes one line of text, in which no control code survives, and returns the column after it. */
    int write(int x, int y, String text, AttributedStyle style) {
        int column = x;
        for (int character : Output.sanitize(text).codePoints().toArray()) {
            int columns = WCWidth.wcwidth(character);
            if (columns <= 0 && column > x && isInside(column - 1, y)) {
                characters[y][column - 1] += Character.toString(character);
            } else if (columns > 0 && column >= 0 && column + columns <= width) {
                fill(new Area(column, y, columns, 1), "", style);
                set(column, y, Character.toString(character), style);
            }
            column += Math.max(0, columns);
        }
        return column;
    }

    void writeLines(int x, int y, List<String> lines, AttributedStyle style) {
        for (int index = 0; index < lines.size(); index++) {
            write(x, y + index, lines.get(index), style);
        }
    }

    /** Writes one line of text that ends before a column. */
    void writeBefore(int column, int y, String text, AttributedStyle style) {
        write(column - TextWidth.of(text), y, text, style);
    }

    public void writeCentred(Area area, String text, AttributedStyle style) {
        write(area.x() + (area.width() - TextWidth.of(text) + 1) / 2, area.middleLine(), text, style);
    }

    private void set(int column, int line, String character, AttributedStyle style) {
        if (isInside(column, line)) {
            characters[line][column] = character;
            styles[line][column] = style;
        }
    }

    private boolean isInside(int column, int line) {
        return line >= 0 && line < characters.length && column >= 0 && column < width;
    }

    void onClick(Area area, Input input) {
        targets.add(new Target(area, input));
    }

    public Optional<Input> clicked(int column, int line) {
        return targets.stream()
                .filter(target -> target.area().contains(column, line))
                .map(Target::input)
                .findFirst();
    }

    void placeCaret(int column, int line) {
        caretColumn = column;
        caretLine = line;
    }

    public int caretColumn() {
        return caretColumn;
    }

    public int caretLine() {
        return caretLine;
    }

    void setPages(int count) {
        pages = count;
    }

    /** The number of pages of the text that stands in the board's place; 0 while the board is shown. */
    public int pages() {
        return pages;
    }

    /** Each line ends with the last column that shows anything. */
    public List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < characters.length; y++) {
            int end = width;
            while (end > 0
                    && characters[y][end - 1].equals(" ")
                    && styles[y][end - 1].equals(AttributedStyle.DEFAULT)) {
                end--;
            }
            AttributedStringBuilder line = new AttributedStringBuilder(width);
            for (int x = 0; x < end; x++) {
                line.style(styles[y][x]).append(characters[y][x]);
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }
}
