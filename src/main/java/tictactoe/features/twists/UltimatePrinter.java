package tictactoe.features.twists;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import tictactoe.core.board.Labels;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Ultimate;

/** Prints ultimate for plain output, with lines only between the small boards. */
final class UltimatePrinter {
    private UltimatePrinter() {}

    /** The painter gives each cell's three characters. */
    static String print(Labels labels, Function<Cell, String> painter) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(line(" ", " ", column -> " " + labels.column(column) + " "));
        for (int number = 1; number <= labels.rules().rows(); number++) {
            int row = number;
            if (row > 1 && row % 3 == 1) {
                lines.add(line(" ", "|", column -> "---"));
            }
            lines.add(line(labels.row(row), "|", column -> painter.apply(new Cell(row, column))));
        }
        return lines.toString();
    }

    private static String line(String label, String divider, Function<Integer, String> cells) {
        StringBuilder line = new StringBuilder(label + "  ");
        for (int column = 1; column <= 9; column++) {
            line.append(column > 1 && column % 3 == 1 ? divider : "").append(cells.apply(column));
        }
        return line.toString().stripTrailing();
    }

    /** A free cell: {@code _} if it can be played, the owner's small letter in a board that is won, and else a dot. */
    static String freeCell(Game game, Cell cell) {
        return Ultimate.owner(game.board(), Ultimate.smallBoardOf(cell))
                .map(owner -> " " + owner.name().toLowerCase(Locale.ROOT) + " ")
                .orElse(game.whyIllegal(cell).isEmpty() ? " _ " : " . ");
    }
}
