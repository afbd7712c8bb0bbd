package tictactoe.console.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import org.jline.utils.AttributedString;
import tictactoe.console.Table;
import tictactoe.console.input.Words;
import tictactoe.console.view.View;
import tictactoe.engine.Level;
import tictactoe.rules.Rules;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.Counts;
import tictactoe.storage.state.Results;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** The record as {@code record} shows it: in columns on the live board, and else in sentences, which can be read out. */
record RecordReport(Language language, boolean inColumns) {
    /** Beside a wider board, a window of 80 has no room for the columns. */
    private static final int WIDEST_BOARD = 15;

    private static final int LEVEL_WIDTH = 10;
    private static final int COUNT_WIDTH = 6;

    static RecordReport of(Table table) {
        boolean live = table.view().style() == View.Style.LIVE;
        return new RecordReport(table.language(), live && table.game().rules().columns() <= WIDEST_BOARD);
    }

    /** The current board comes first, so that it is on the first page. */
    List<String> lines(Results results, BoardKind current) {
        List<String> lines = new ArrayList<>();
        results.boards().stream()
                .sorted(Comparator.comparing(board -> !board.equals(current)))
                .forEach(board -> lines.addAll(lines(board, results)));
        NavigableMap<Integer, Integer> puzzles = results.puzzles();
        if (!puzzles.isEmpty()) {
            long solved = puzzles.values().stream().mapToLong(count -> count).sum();
            lines.add(messages().get("puzzles.solved", solved));
            lines.add(messages().get("puzzles.longest", puzzles.lastKey()));
        }
        return lines.isEmpty() ? List.of(messages().get("record.empty")) : lines;
    }

    private List<String> lines(BoardKind board, Results results) {
        Rules rules = board.rules();
        List<String> lines = new ArrayList<>();
        lines.add(messages().about("board", board.variant(), rules.rows(), rules.columns(), rules.winLength()));
        if (inColumns) {
            lines.add(row(word("level"), word("won"), word("lost"), word("drawn")));
        }
        results.games(board).forEach((level, games) -> lines.add(line(level, games)));
        results.beaten(board)
                .ifPresent(level -> lines.add(messages().get(inColumns ? "beaten.short" : "beaten", level)));
        return lines;
    }

    private String line(int number, Counts games) {
        Level level = Level.values()[number - 1];
        String name = level.hasName()
                ? messages().get(inColumns ? "level.short" : "level", number, Words.of(level, language))
                : String.valueOf(number);
        return inColumns
                ? row(name, games.won(), games.lost(), games.drawn())
                : messages().get("games", name, games.won(), games.lost(), games.drawn());
    }

    private static String row(String level, Object... counts) {
        StringBuilder row = new StringBuilder(" " + level + padding(level, LEVEL_WIDTH));
        for (Object count : counts) {
            row.append(padding(count.toString(), COUNT_WIDTH)).append(count);
        }
        return row.toString();
    }

    private static String padding(String text, int width) {
        return " ".repeat(Math.max(1, width - new AttributedString(text).columnLength()));
    }

    private String word(String column) {
        return messages().get("column." + column);
    }

    private Messages messages() {
        return language.messages("memory");
    }
}
