package tictactoe.features.profile;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.Score;
import tictactoe.core.text.Language;
import tictactoe.features.levels.Levels;
import tictactoe.features.live.screen.TextWidth;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.SolvedPuzzles;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Rules;

/** The record as {@code record} shows it: in columns on the live board, and else in sentences, which can be read out. */
record RecordReport(Language language, RulePresenters presenters, boolean inColumns) {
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
            lines.add(language.text("profile.puzzles.solved", puzzles.total()));
        }
        if (!puzzles.wins().isEmpty()) {
            lines.add(language.text("profile.puzzles.longest", puzzles.wins().lastKey()));
        }
        if (!puzzles.dailies().isEmpty()) {
            lines.add(language.text("profile.puzzles.streak", puzzles.streak(today)));
        }
        return lines.isEmpty() ? List.of(language.text("profile.record.empty")) : lines;
    }

    private List<String> lines(BoardKind board, Statistics statistics) {
        List<String> lines = new ArrayList<>();
        lines.add(language.text("profile.heading", name(board)));
        if (inColumns) {
            lines.add(row(word("level"), word("won"), word("lost"), word("drawn")));
        }
        statistics.games(board).forEach((level, games) -> lines.add(line(level, games)));
        statistics
                .beaten(board)
                .ifPresent(level ->
                        lines.add(language.text(inColumns ? "profile.beaten.short" : "profile.beaten", level)));
        Ladder ladder = statistics.ladders().get(board);
        if (ladder != null) {
            ladder(ladder, statistics.held(board).orElse(0), statistics.passed(board))
                    .forEach(line -> lines.add(inColumns ? " " + line : language.text("profile.sentence", line)));
        }
        return lines;
    }

    private List<String> ladder(Ladder ladder, int held, int passed) {
        List<String> lines = new ArrayList<>();
        if (ladder.goal(held) != Ladder.Goal.WIN) {
            lines.add(language.text("profile.ladder.held", held));
        }
        lines.add(language.text("profile.ladder", passed, ladder.top()));
        lines.add(language.text(
                "profile.ladder.top", language.about("profile.goal", ladder.goal(ladder.top()), ladder.top())));
        if (ladder.top() < Level.HARD.number()) {
            lines.add(language.text("profile.ladder.alike", ladder.top(), Level.HARD.number()));
        }
        return lines;
    }

    /** A rule of a later release goes by its id. */
    String name(BoardKind board) {
        Rules rules = board.rules();
        String key = "profile.board." + board.rule();
        String rule = board.start(presenters.rules())
                .map(game -> presenters.of(game.rule()).word(language))
                .orElse(board.rule());
        return language.text(
                language.has(key) ? key : "profile.any_board", rules.rows(), rules.columns(), rules.winLength(), rule);
    }

    private String line(int number, Score games) {
        Level level = Level.of(number);
        String name = level.hasName()
                ? language.text(
                        inColumns ? "profile.level.short" : "profile.level", number, Levels.word(level, language))
                : String.valueOf(number);
        return inColumns
                ? row(name, games.won(), games.lost(), games.drawn())
                : language.text("profile.games", name, games.won(), games.lost(), games.drawn());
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
        return language.text("profile.column." + column);
    }
}
