package tictactoe.features.study;

import java.util.List;
import java.util.regex.Pattern;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.Notation;
import tictactoe.core.board.TypedMoves;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Reads several cells as people type them: {@code 2 2}, {@code 2 2 1 1}, {@code 2,2 1,1} or {@code h8 i9}. */
public final class CellListParser {
    private CellListParser() {}

    /** Empty unless all of the text is cells. They may be off the board. */
    public static List<Cell> read(String text, Rules rules, Notation notation) {
        String folded = TypedText.normalize(text);
        if (!folded.contains(",") && notation.read(folded, rules) instanceof CellReading.Found one) {
            return List.of(one.cell());
        }
        if (folded.matches("\\d+ +\\d+([ ,;]+\\d+ +\\d+)+")) {
            return Pattern.compile("\\d+ +\\d+")
                    .matcher(folded)
                    .results()
                    .flatMap(pair -> read(pair.group(), rules, notation).stream())
                    .toList();
        }
        TypedMoves list = TypedMoves.read(folded, rules, notation);
        return list.cells().size() == list.items().size() ? list.cells() : List.of();
    }
}
