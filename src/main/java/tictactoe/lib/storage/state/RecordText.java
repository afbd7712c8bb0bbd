package tictactoe.lib.storage.state;

import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.time.DateTimeException;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import tictactoe.core.text.CommandException;

/**
 * The record as its file holds it. A line that is not understood refuses the file, as a rewrite would drop it. Each
 * version only adds kinds of line, so one reader serves them all.
 */
final class RecordText {
    private static final int VERSION = 2;
    private static final String TITLE = "tictactoe record ";
    private static final String END = "end";

    private static final Pattern HEADER = Pattern.compile(TITLE + "([1-9]\\d{0,8})");

    private RecordText() {}

    static byte[] write(Statistics statistics) {
        StringJoiner lines = new StringJoiner("\n", TITLE + VERSION + "\n", "\n");
        for (BoardKind board : statistics.boards()) {
            statistics
                    .games(board)
                    .forEach((level, games) ->
                            lines.add(RecordLine.GAMES.of(board, level, games.won(), games.lost(), games.drawn())));
            statistics.beaten(board).ifPresent(level -> lines.add(RecordLine.BEATEN.of(board, level)));
            statistics.held(board).ifPresent(level -> lines.add(RecordLine.HELD.of(board, level)));
        }
        statistics
                .ladders()
                .forEach((board, ladder) -> lines.add(RecordLine.LADDER.of(board, ladder.top(), ladder.beatable())));
        SolvedPuzzles puzzles = statistics.puzzles();
        puzzles.wins().forEach((length, solved) -> lines.add(RecordLine.WINS.of(length, solved)));
        if (puzzles.defences() > 0) {
            lines.add(RecordLine.DEFENCES.of(puzzles.defences()));
        }
        puzzles.lengths().forEach((board, length) -> lines.add(RecordLine.LENGTH.of(board, length)));
        puzzles.dailies().forEach(date -> lines.add(RecordLine.DAILY.of(date)));
        statistics.followedTips().forEach(tip -> lines.add(RecordLine.TIP.of(tip)));
        return lines.add(END).toString().getBytes(UTF_8);
    }

    /** Whole records that follow each other add up. Takes the file only to name it. */
    static Statistics read(byte[] bytes, File file) throws CommandException {
        List<String> lines = new String(bytes, UTF_8)
                .toLowerCase(Locale.ROOT)
                .replaceAll(END + "\\uFEFF?" + TITLE, END + "\n" + TITLE)
                .lines()
                .map(line -> line.replaceAll("[\\h\\uFEFF]+", " ").strip())
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.stream()
                .map(HEADER::matcher)
                .anyMatch(header -> header.matches() && parseInt(header.group(1)) > VERSION)) {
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
                rest.subList(1, end).forEach(line -> RecordLine.read(line, statistics));
                start += end + 1;
            } while (start < lines.size());
        } catch (IllegalArgumentException | DateTimeException noSuchLineBoardOrDate) {
            throw StateFolder.failure("damaged", file);
        }
        return statistics;
    }
}
