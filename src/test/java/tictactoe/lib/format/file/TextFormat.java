package tictactoe.lib.format.file;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.core.board.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** The ways in which people and programs write a game as text. */
public enum TextFormat {
    LETTERS,
    RUN_TOGETHER,
    WRAPPED,
    NUMBERED,
    A_MOVE_A_LINE,
    COLOURS,
    COMMAS,
    SPACES,
    GOMOCALC,
    PISKVORK,
    PLAY_OK,
    DIAGRAM,
    DASHED_DIAGRAM,
    RULED_DIAGRAM,
    COLUMNS,
    COLUMN_LETTERS,
    SOLVER_LINK;

    boolean isDiagram() {
        return name().endsWith("DIAGRAM");
    }

    boolean isGravity() {
        return compareTo(COLUMNS) >= 0;
    }

    public String write(Game game) {
        List<Cell> cells = game.moves();
        IntFunction<String> letters = move -> Notation.LETTERS.write(cells.get(move), game.rules());
        IntFunction<String> numbered = move -> (move % 2 == 0 ? move / 2 + 1 + ". " : "") + letters.apply(move);
        int count = cells.size();
        return switch (this) {
            case LETTERS -> join(count, " ", letters);
            case RUN_TOGETHER -> join(count, "", letters).toUpperCase(Locale.ROOT);
            case WRAPPED -> join(count, "", move -> letters.apply(move) + (move % 4 == 3 ? "\n" : ", "));
            case NUMBERED -> join(count, " ", numbered);
            case A_MOVE_A_LINE -> join(count, "\n", move -> move + 1 + " " + letters.apply(move));
            case COLOURS ->
                join(count, " ", move -> (move % 2 == 0 ? "黑" : "白") + (move + 1) + ":" + letters.apply(move));
            case COMMAS -> Notation.ROWS.list(game);
            case SPACES -> join(count, "\n", move -> cells.get(move).toString());
            case GOMOCALC -> "https://www.gomocalc.com/#/" + join(count, "", letters);
            case PISKVORK ->
                "Piskvorky 15x15, 11:11, 0\n"
                        + join(
                                count,
                                "\n",
                                move -> cells.get(move).column() + ","
                                        + cells.get(move).row() + ",0")
                        + "\n-1";
            case PLAY_OK -> "[Event \"?\"]\n[GameType \"61,15\"]\n\n" + join(count, " ", numbered);
            case DIAGRAM -> draw(game, ".", " ", "\n");
            case DASHED_DIAGRAM -> draw(game, "-", "", "\n");
            case RULED_DIAGRAM ->
                " " + draw(game, " ", " | ", "\n" + "-".repeat(4 * game.rules().columns() - 1) + "\n ");
            case COLUMNS ->
                join(count, "", move -> String.valueOf(cells.get(move).column()));
            case COLUMN_LETTERS -> join(count, "", move -> letters.apply(move).substring(0, 1));
            case SOLVER_LINK -> "https://example.org/en/?pos=" + COLUMNS.write(game);
        };
    }

    private static String draw(Game game, String empty, String betweenCells, String betweenRows) {
        return join(
                game.rules().rows(),
                betweenRows,
                row -> join(game.rules().columns(), betweenCells, column -> {
                    Mark mark = game.board().at(new Cell(row + 1, column + 1));
                    return mark == null ? empty : mark.name();
                }));
    }

    private static String join(int count, String separator, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
    }
}
