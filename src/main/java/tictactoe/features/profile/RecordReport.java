package tictactoe.features.profile;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tictactoe.core.board.RulePresenters;
import tictactoe.core.game.Score;
import tictactoe.core.text.Language;
import tictactoe.features.levels.Levels;
import tictactoe.features.live.screen.Screens;
import tictactoe.features.live.screen.TextWidth;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.SolvedPuzzles;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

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
        if (inColumns) {
            title(board).forEach(line -> lines.add(lines.isEmpty() ? line : " " + line));
            lines.add(row(word("level"), word("won"), word("lost"), word("drawn")));
        } else {
            lines.add(language.text("profile.heading", name(board)));
        }
        statistics.games(board).forEach((level, games) -> lines.add(line(level, games)));
        statistics
                .beaten(board)
                .ifPresent(level ->
                        lines.add(language.text(inColumns ? "profile.beaten.short" : "profile.beaten", level)));
        progress(new Progress(board, statistics))
                .forEach(line -> lines.add(inColumns ? " " + line : language.text("profile.sentence", line)));
        return lines;
    }

    /** Nothing until the ladder is known, as its top is not. */
    private List<String> progress(Progress progress) {
        int held = progress.statistics().held(progress.board()).orElse(0);
        List<String> lines = new ArrayList<>();
        progress.goal(held).ifPresent(goal -> {
            if (goal != Ladder.Goal.WIN) {
                lines.add(language.text("profile.record.drew", held));
            }
            lines.add(language.text("profile.record.passed", progress.passed(), progress.top()));
            if (!progress.isComplete()) {
                lines.add(language.text("profile.record.next", progress.task(progress.passed() + 1, language)));
            }
        });
        return lines;
    }

    String name(BoardKind board) {
        return String.join(language.text("core.list.separator"), title(board));
    }

    /** The game's name as on the live board, and what wins if that does not say. A later release's rule goes by its id. */
    private List<String> title(BoardKind board) {
        Rules rules = board.rules();
        return board.start(presenters.rules())
                .map(game -> {
                    boolean isUsual = game.rule() != Variant.STANDARD
                            && rules.equals(game.rule().boardOf(rules.rows(), rules.columns()));
                    return Screens.title(game, presenters, language)
                            .lines()
                            .limit(isUsual ? 1 : 2)
                            .toList();
                })
                .orElseGet(() -> List.of(language.text(
                        "profile.any_board", rules.rows(), rules.columns(), rules.winLength(), board.rule())));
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
