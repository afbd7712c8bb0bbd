package tictactoe.storage.state;

import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.game.Score;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.storage.StorageException;

/** The record as its file holds it. A line that is not understood refuses the file, as a rewrite would drop it. */
final class RecordText {
    private static final int VERSION = 1;
    private static final String TITLE = "tictactoe record ";
    private static final String END = "end";

    private static final String COUNT = "(\\d{1,9})";
    private static final String BOARD_AND_LEVEL = "(\\d+)x(\\d+) win (\\d+) (\\w+) level (10|[1-9])";
    private static final Pattern HEADER = Pattern.compile(TITLE + "([1-9]\\d{0,8})");
    private static final Pattern GAMES =
            Pattern.compile("games " + BOARD_AND_LEVEL + " won " + COUNT + " lost " + COUNT + " drawn " + COUNT);
    private static final Pattern BEATEN = Pattern.compile("beaten " + BOARD_AND_LEVEL);
    private static final Pattern PUZZLES = Pattern.compile("puzzles win in " + COUNT + " solved " + COUNT);

    private RecordText() {}

    static byte[] write(Statistics statistics) {
        StringJoiner lines = new StringJoiner("\n", TITLE + VERSION + "\n", "\n");
        for (BoardKind board : statistics.boards()) {
            statistics
                    .games(board)
                    .forEach((level, games) -> lines.add("games " + name(board, level) + " won " + games.won()
                            + " lost " + games.lost() + " drawn " + games.drawn()));
            statistics.beaten(board).ifPresent(level -> lines.add("beaten " + name(board, level)));
        }
        statistics.puzzles().forEach((moves, solved) -> lines.add("puzzles win in " + moves + " solved " + solved));
        return lines.add(END).toString().getBytes(UTF_8);
    }

    private static String name(BoardKind board, int level) {
        Rules rules = board.rules();
        return rules.rows() + "x" + rules.columns() + " win " + rules.winLength() + " "
                + board.variant().id() + " level " + level;
    }

    /** Takes the file only to name it. */
    static Statistics read(byte[] bytes, File file) throws StorageException {
        List<String> lines = new String(bytes, UTF_8)
                .toLowerCase(Locale.ROOT)
                .lines()
                .map(line -> line.replaceAll("[\\h\\uFEFF]+", " ").strip())
                .filter(line -> !line.isEmpty())
                .toList();
        Matcher header = HEADER.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (header.matches() && parseInt(header.group(1)) > VERSION) {
            throw StateFolder.failure("newer", file);
        }
        if (!header.matches() || !lines.get(lines.size() - 1).equals(END)) {
            throw StateFolder.failure("damaged", file);
        }
        Statistics statistics = new Statistics();
        try {
            lines.subList(1, lines.size() - 1).forEach(line -> add(line, statistics));
        } catch (IllegalArgumentException noSuchLineBoardOrRule) {
            throw StateFolder.failure("damaged", file);
        }
        return statistics;
    }

    private static void add(String line, Statistics statistics) {
        Matcher words = GAMES.matcher(line);
        if (words.matches()) {
            Score games = new Score(number(words, 6), number(words, 7), number(words, 8));
            statistics.addGames(board(words), number(words, 5), games);
        } else if (words.usePattern(BEATEN).matches()) {
            statistics.addBeaten(board(words), number(words, 5));
        } else if (words.usePattern(PUZZLES).matches()) {
            statistics.addPuzzles(number(words, 1), number(words, 2));
        } else {
            throw new IllegalArgumentException(line);
        }
    }

    private static BoardKind board(Matcher words) {
        return new BoardKind(
                new Rules(number(words, 1), number(words, 2), number(words, 3)),
                Variant.valueOf(words.group(4).toUpperCase(Locale.ROOT)));
    }

    private static int number(Matcher words, int group) {
        return parseInt(words.group(group));
    }
}
