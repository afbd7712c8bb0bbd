package tictactoe.app.profile;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ResourceBundle;
import tictactoe.app.Words;
import tictactoe.engine.Level;
import tictactoe.game.Score;
import tictactoe.rules.Rules;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.Ladder;
import tictactoe.storage.state.SolvedPuzzles;
import tictactoe.storage.state.Statistics;
import tictactoe.text.Language;
import tictactoe.text.Messages;
import tictactoe.ui.TextWidth;

/** The record as {@code record} shows it: in columns on the live board, and else in sentences, which can be read out. */
record RecordReport(Language language, boolean inColumns) {
    private static final int LEVEL_WIDTH = 10;
    private static final int COUNT_WIDTH = 6;

    /** The current board comes first, so that it is on the first page. */
    List<String> lines(Statistics statistics, BoardKind current, LocalDate today) {
        List<String> lines = new ArrayList<>();
        statistics.boards().stream()
                .sorted(Comparator.comparing(board -> !board.equals(current)))
                .forEach(board -> lines.addAll(lines(board, statistics)));
        SolvedPuzzles puzzles = statistics.puzzles();
        if (puzzles.total() > 0) {
            lines.add(messages().get("puzzles.solved", puzzles.total()));
        }
        if (!puzzles.wins().isEmpty()) {
            lines.add(messages().get("puzzles.longest", puzzles.wins().lastKey()));
        }
        if (!puzzles.dailies().isEmpty()) {
            lines.add(messages().get("puzzles.streak", puzzles.streak(today)));
        }
        return lines.isEmpty() ? List.of(messages().get("record.empty")) : lines;
    }

    private List<String> lines(BoardKind board, Statistics statistics) {
        List<String> lines = new ArrayList<>();
        lines.add(messages().get("heading", name(board, language)));
        if (inColumns) {
            lines.add(row(word("level"), word("won"), word("lost"), word("drawn")));
        }
        statistics.games(board).forEach((level, games) -> lines.add(line(level, games)));
        statistics
                .beaten(board)
                .ifPresent(level -> lines.add(messages().get(inColumns ? "beaten.short" : "beaten", level)));
        Ladder ladder = statistics.ladders().get(board);
        if (ladder != null) {
            ladder(ladder, statistics.held(board).orElse(0), statistics.passed(board))
                    .forEach(line ->
                            lines.add(inColumns ? " " + line : messages().get("sentence", line)));
        }
        return lines;
    }

    private List<String> ladder(Ladder ladder, int held, int passed) {
        List<String> lines = new ArrayList<>();
        if (ladder.goal(held) != Ladder.Goal.WIN) {
            lines.add(messages().get("ladder.held", held));
        }
        lines.add(messages().get("ladder", passed, ladder.top()));
        lines.add(messages().get("ladder.top", messages().about("goal", ladder.goal(ladder.top()), ladder.top())));
        if (ladder.top() < Level.HARD.number()) {
            lines.add(messages().get("ladder.alike", ladder.top(), Level.HARD.number()));
        }
        return lines;
    }

    /** A rule of a later release goes by its id. */
    static String name(BoardKind board, Language language) {
        Messages messages = language.messages("profile");
        Rules rules = board.rules();
        String key = "board." + board.rule();
        ResourceBundle words = language.messages("words").bundle();
        String rule = board.start().isPresent() ? words.getString(board.rule()).split(" ", -1)[0] : board.rule();
        return messages.get(
                messages.bundle().containsKey(key) ? key : "any_board",
                rules.rows(),
                rules.columns(),
                rules.winLength(),
                rule);
    }

    private String line(int number, Score games) {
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
        return " ".repeat(Math.max(1, width - TextWidth.of(text)));
    }

    private String word(String column) {
        return messages().get("column." + column);
    }

    private Messages messages() {
        return language.messages("profile");
    }
}
