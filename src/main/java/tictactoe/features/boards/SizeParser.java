package tictactoe.features.boards;

import java.util.Optional;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Rules;

/** Reads a board's size as people type it: {@code 15}, {@code 6x7} or {@code 6 × 7}. */
public final class SizeParser {
    private SizeParser() {}

    /** The usual rules for that size, or empty if it is none that can be played. */
    public static Optional<Rules> parse(String text) {
        String[] sides = TypedText.normalize(text).split(" *[x×*] *", 2);
        Optional<Integer> rows = NumberParser.parse(sides[0]).filter(Rules::isSide);
        Optional<Integer> columns = NumberParser.parse(sides[sides.length - 1]).filter(Rules::isSide);
        return rows.flatMap(height -> columns.map(width -> Rules.of(height, width)));
    }
}
