package tictactoe.features.live.frame;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.TextWidth;

/** Breaks text into lines by the columns that it takes on a screen, where a Chinese character takes two. */
final class Wrapping {
    /** Accents take no column. Beyond this many characters for each, text counts as too long without being measured. */
    static final int MAX_CHARS_A_COLUMN = 4;

    private static final String SPACING = "   ";

    private Wrapping() {}

    /** The text, or its start and two dots. */
    static String cut(String text, int width) {
        return TextWidth.of(text) <= width
                ? text
                : new AttributedString(text).columnSubSequence(0, Math.max(0, width - 2)) + "..";
    }

    /** Puts short paragraphs side by side, as far as they fit on one line. */
    static List<String> packed(List<String> paragraphs, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            int last = lines.size() - 1;
            if (last >= 0 && TextWidth.of(lines.get(last) + SPACING + paragraph) <= width) {
                lines.set(last, lines.get(last) + SPACING + paragraph);
            } else {
                lines.add(paragraph);
            }
        }
        return lines;
    }

    static List<String> wrap(List<String> texts, int width) {
        List<String> lines = new ArrayList<>();
        for (String text : texts) {
            for (String paragraph : text.split("\n", -1)) {
                wrap(Output.sanitize(paragraph).stripTrailing(), Math.max(1, width), lines);
            }
        }
        return lines;
    }

    /** Each line looks only at its own stretch of the paragraph, so the time is linear. */
    private static void wrap(String paragraph, int width, List<String> lines) {
        int start = 0;
        do {
            int limit = Math.min(paragraph.length(), start + MAX_CHARS_A_COLUMN * (width + 2));
            boolean splitsPair = limit < paragraph.length() && Character.isLowSurrogate(paragraph.charAt(limit));
            int end = start + lineEnd(paragraph.substring(start, splitsPair ? limit + 1 : limit), width);
            lines.add(paragraph.substring(start, end).stripTrailing());
            start = end;
            while (start < paragraph.length() && Character.isWhitespace(paragraph.charAt(start))) {
                start++;
            }
        } while (start < paragraph.length());
    }

    /** The last place that fits where a line may break; failing that, the last that fits at all. */
    private static int lineEnd(String text, int width) {
        int fitting = new AttributedString(text).columnSubSequence(0, width).length();
        if (fitting == text.length()) {
            return fitting;
        }
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        // A number belongs to what precedes it, as in "row 3" or "8 8", unless it starts a listed move such as "8,8".
        breaks.setText(
                text.replaceAll(" (?=\\d++(?!,\\d))", "\u00a0").substring(0, Math.min(text.length(), fitting + 2)));
        boolean spaceHangsOver = text.charAt(fitting) == ' ';
        int end = breaks.preceding(Math.min(text.length(), fitting + (spaceHangsOver ? 2 : 1)));
        return end > 0 ? end : Math.max(fitting, text.offsetByCodePoints(0, 1));
    }
}
