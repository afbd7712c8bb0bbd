package tictactoe.ui.terminal;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import org.jline.utils.AttributedString;

/** Breaks text into lines by the columns that it takes on a screen, where a Chinese character takes two. */
final class Wrapping {
    private Wrapping() {}

    /** The texts with each sentence, and each Chinese clause, on a line of its own: that reads better in a column. */
    static List<String> clauses(List<String> texts) {
        return texts.stream()
                .map(text -> text.replaceAll("(\\. |[。，])(?=.)", "$1\n"))
                .toList();
    }

    static List<String> wrap(List<String> texts, int width) {
        return wrap(texts, line -> width);
    }

    /** Takes the width of each line, by its number from 0. */
    static List<String> wrap(List<String> texts, IntUnaryOperator widths) {
        List<String> lines = new ArrayList<>();
        for (String text : texts) {
            for (String paragraph : text.split("\n", -1)) {
                String rest = paragraph.stripTrailing();
                do {
                    int end = lineEnd(rest, widths.applyAsInt(lines.size()));
                    lines.add(rest.substring(0, end).stripTrailing());
                    rest = rest.substring(end).stripLeading();
                } while (!rest.isEmpty());
            }
        }
        return lines;
    }

    /** The last place that fits where a line may break; failing that, the last that fits at all. */
    private static int lineEnd(String text, int width) {
        int fitting = new AttributedString(text).columnSubSequence(0, width).length();
        if (fitting == text.length()) {
            return fitting;
        }
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        // A number belongs to what precedes it, as in "row 3" or "8 8".
        breaks.setText(text.replaceAll(" (?=\\d)", "\u00a0"));
        boolean spaceHangsOver = text.charAt(fitting) == ' ';
        int end = breaks.preceding(Math.min(text.length(), fitting + (spaceHangsOver ? 2 : 1)));
        return end > 0 ? end : Math.max(fitting, text.offsetByCodePoints(0, 1));
    }
}
