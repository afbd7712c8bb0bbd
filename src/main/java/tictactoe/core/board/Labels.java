package tictactoe.core.board;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.core.text.Language;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** The names of a board's cells, rows and columns in a player's notation, and the language of the words around them. */
public record Labels(Language language, Notation notation, Rules rules) {
    public String cell(Cell cell) {
        return cell.isPass() ? language.text("core.pass") : notation.write(cell, rules);
    }

    public String row(int row) {
        return notation.rowLabel(row, rules);
    }

    public String column(int column) {
        return notation.columnLabel(column);
    }

    public String list(Stream<String> parts) {
        return parts.collect(Collectors.joining(language.text("core.list.separator")));
    }
}
