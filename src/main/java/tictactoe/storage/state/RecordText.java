package tictactoe.storage.state;

import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.game.Score;
import tictactoe.rules.Rules;
import tictactoe.storage.StorageException;

/**
 * The record as its file holds it. A line that is not understood refuses the file, as a rewrite would drop it. Each
 * version only adds kinds of line, so one reader serves them all.
 */
final class RecordText {
    private static final int VERSION = 2;
    private static final String TITLE = "tictactoe record ";
    private static final String END = "end";

    private static final String COUNT = "(\\d{1,9})";
    private static final String BOARD = "(\\d+)x(\\d+) win (\\d+) ([\\w-]+)";
    private static final String LEVEL = "(10|[1-9])";
    private static final Pattern HEADER = Pattern.compile(TITLE + "([1-9]\\d{0,8})");
    private static final Pattern GAMES = Pattern.compile(
            "games " + BOARD + " level " + LEVEL + " won " + COUNT + " lost " + COUNT + " drawn " + COUNT);
    private static final Pattern BEATEN = Pattern.compile("beaten " + BOARD + " level " + LEVEL);
    private static final Pattern HELD = Pattern.compile("held " + BOARD + " level " + LEVEL);
    private static final Pattern LADDER = Pattern.compile("ladder " + BOARD + " top " + LEVEL + " beatable " + LEVEL);
    private static final Pattern WINS = Pattern.compile("puzzles win in " + COUNT + " solved " + COUNT);
    private static final Pattern DEFENCES = Pattern.compile("puzzles defend solved " + COUNT);
    private static final Pattern LENGTH = Pattern.compile("puzzles " + BOARD + " length " + COUNT);
    private static final Pattern DAILY = Pattern.compile("daily (\\d{4})-(\\d\\d)-(\\d\\d)");
    private static final Pattern TIP = Pattern.compile("tip ([\\w-]+)");

    private RecordText() {}

    static byte[] write(Statistics statistics) {
        StringJoiner lines = new StringJoiner("\n", TITLE + VERSION + "\n", "\n");
        for (BoardKind board : statistics.boards()) {
            String atLevel = name(board) + " level ";
            statistics
                    .games(board)
                    .forEach((level, games) -> lines.add("games " + atLevel + level + " won " + games.won() + " lost "
                            + games.lost() + " drawn " + games.drawn()));
            statistics.beaten(board).ifPresent(level -> lines.add("beaten " + atLevel + level));
            statistics.held(board).ifPresent(level -> lines.add("held " + atLevel + level));
        }
        statistics
                .ladders()
                .forEach((board, ladder) ->
                        lines.add("ladder " + name(board) + " top " + ladder.top() + " beatable " + ladder.beatable()));
        SolvedPuzzles puzzles = statistics.puzzles();
        puzzles.wins().forEach((length, solved) -> lines.add("puzzles win in " + length + " solved " + solved));
        if (puzzles.defences() > 0) {
            lines.add("puzzles defend solved " + puzzles.defences());
        }
        puzzles.lengths().forEach((board, length) -> lines.add("puzzles " + name(board) + " length " + length));
        puzzles.dailies().forEach(date -> lines.add("daily " + date));
        statistics.followedTips().forEach(tip -> lines.add("tip " + tip));
        return lines.add(END).toString().getBytes(UTF_8);
    }

    private static String name(BoardKind board) {
        Rules rules = board.rules();
        return rules.rows() + "x" + rules.columns() + " win " + rules.winLength() + " " + board.rule();
    }

    /** Whole records that follow each other add up. Takes the file only to name it. */
    static Statistics read(byte[] bytes, File file) throws StorageException {
        List<String> lines = new String(bytes, UTF_8)
                .toLowerCase(Locale.ROOT)
                .replaceAll(END + "\\uFEFF?" + TITLE, END + "\n" + TITLE)
                .lines()
                .map(line -> line.replaceAll("[\\h\\uFEFF]+", " ").strip())
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.stream().map(HEADER::matcher).anyMatch(header -> header.matches() && number(header, 1) > VERSION)) {
            throw StateFolder.failure("newer", file);
        }
        Statistics statistics = new Statistics();
        try {
            int start = 0;
            do {
                List<String> rest = lines.subList(start, lines.size());
                int end = rest.indexOf(END);
                if (end < 1 || !HEADER.matcher(rest.get(0)).matches()) {
                    throw StateFolder.failure("damaged", file);
                }
                rest.subList(1, end).forEach(line -> add(line, statistics));
                start += end + 1;
            } while (start < lines.size());
        } catch (IllegalArgumentException | DateTimeException noSuchLineBoardOrDate) {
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
        } else if (words.usePattern(HELD).matches()) {
            statistics.addHeld(board(words), number(words, 5));
        } else if (words.usePattern(LADDER).matches()) {
            statistics.setLadder(board(words), new Ladder(number(words, 5), number(words, 6)));
        } else if (words.usePattern(WINS).matches()) {
            statistics.puzzles().addWins(number(words, 1), number(words, 2));
        } else if (words.usePattern(DEFENCES).matches()) {
            statistics.puzzles().addDefences(number(words, 1));
        } else if (words.usePattern(LENGTH).matches()) {
            statistics.puzzles().setLength(board(words), number(words, 5));
        } else if (words.usePattern(DAILY).matches()) {
            statistics.puzzles().addDaily(LocalDate.of(number(words, 1), number(words, 2), number(words, 3)));
        } else if (words.usePattern(TIP).matches()) {
            statistics.addFollowedTip(words.group(1));
        } else {
            throw new IllegalArgumentException(line);
        }
    }

    private static BoardKind board(Matcher words) {
        return new BoardKind(new Rules(number(words, 1), number(words, 2), number(words, 3)), words.group(4));
    }

    private static int number(Matcher words, int group) {
        return parseInt(words.group(group));
    }
}
