package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Breaks text into lines by the columns that it takes on a screen, where a Chinese character takes two. */
final class Wrapping {
    private static final String NEVER_FIRST = "，。、：；！？）”";

    private Wrapping() {}

    /** The texts with each sentence, and each Chinese clause, on a line of its own: that reads better in a column. */
    static List<String> clauses(List<String> texts) {
        return texts.stream()
                .map(text -> text.replaceAll("(\\. |[。，])(?=.)", "$1\n"))
                .toList();
    }

    static List<String> wrap(List<String> texts, int width) {
        List<String> lines = new ArrayList<>();
        for (String text : texts) {
            for (String paragraph : text.split("\n", -1)) {
                String rest = paragraph;
                do {
                    int end = lineEnd(rest, width);
                    lines.add(rest.substring(0, end).stripTrailing());
                    rest = rest.substring(end).stripLeading();
                } while (!rest.isEmpty());
            }
        }
        return lines;
    }

    /** The last place that fits where a line may break; failing that, the last that fits at all. */
    private static int lineEnd(String text, int width) {
        int used = 0;
        int lastBreak = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            lastBreak = at > 0 && mayBreakBefore(text, at) ? at : lastBreak;
            used += Math.max(0, WCWidth.wcwidth(text.codePointAt(at)));
            if (used > width && at > 0) {
                return lastBreak > 0 ? lastBreak : at;
            }
        }
        return text.length();
    }

    /** At a space or around a wide character, but not in front of a number, which belongs to what precedes it. */
    private static boolean mayBreakBefore(String text, int at) {
        int next = text.codePointAt(at);
        if (next == ' ') {
            return at + 1 < text.length() && !Character.isDigit(text.charAt(at + 1));
        }
        return NEVER_FIRST.indexOf(next) < 0
                && (WCWidth.wcwidth(next) == 2 || WCWidth.wcwidth(text.codePointBefore(at)) == 2);
    }
}
