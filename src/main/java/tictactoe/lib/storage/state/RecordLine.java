package tictactoe.lib.storage.state;

import java.time.LocalDate;
import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.core.game.Score;
import tictactoe.rules.Rules;

/** The record's kinds of line. One form serves to read and to write each; its words in capitals stand for values. */
@SuppressWarnings("ImmutableEnumChecker")
enum RecordLine {
    GAMES(
            "games BOARD level LEVEL won N lost N drawn N",
            (to, in) -> to.addGames(board(in), number(in), new Score(number(in), number(in), number(in)))),
    BEATEN("beaten BOARD level LEVEL", (to, in) -> to.addBeaten(board(in), number(in))),
    HELD("held BOARD level LEVEL", (to, in) -> to.addHeld(board(in), number(in))),
    LADDER(
            "ladder BOARD top LEVEL beatable LEVEL",
            (to, in) -> to.setLadder(board(in), new Ladder(number(in), number(in)))),
    WINS("puzzles win in N solved N", (to, in) -> to.puzzles().addWins(number(in), number(in))),
    DEFENCES("puzzles defend solved N", (to, in) -> to.puzzles().addDefences(number(in))),
    LENGTH("puzzles BOARD length N", (to, in) -> to.puzzles().setLength(board(in), number(in))),
    DAILY("daily DATE", (to, in) -> to.puzzles().addDaily(LocalDate.parse(in.next()))),
    TIP("tip WORD", (to, in) -> to.addFollowedTip(in.next()));

    private final String format;
    private final Pattern pattern;
    private final BiConsumer<Statistics, Iterator<String>> add;

    RecordLine(String form, BiConsumer<Statistics, Iterator<String>> add) {
        this.format = form.replaceAll("[A-Z]+", "%s");
        this.pattern = Pattern.compile(form.replace("BOARD", "(\\d+)x(\\d+) win (\\d+) WORD")
                .replace("LEVEL", "(10|[1-9])")
                .replace("DATE", "(\\d{4}-\\d\\d-\\d\\d)")
                .replace("WORD", "([\\w-]+)")
                .replace("N", "(\\d{1,9})"));
        this.add = add;
    }

    /** Throws IllegalArgumentException or DateTimeException if there is no such line, board or date. */
    static void read(String line, Statistics statistics) {
        for (RecordLine kind : values()) {
            Matcher match = kind.pattern.matcher(line);
            if (match.matches()) {
                kind.add.accept(
                        statistics,
                        IntStream.rangeClosed(1, match.groupCount())
                                .mapToObj(match::group)
                                .iterator());
                return;
            }
        }
        throw new IllegalArgumentException(line);
    }

    String of(Object... values) {
        return format.formatted(Stream.of(values)
                .map(value -> value instanceof BoardKind board ? name(board) : value)
                .toArray());
    }

    static String name(BoardKind board) {
        Rules rules = board.rules();
        return rules.rows() + "x" + rules.columns() + " win " + rules.winLength() + " " + board.rule();
    }

    private static BoardKind board(Iterator<String> in) {
        return new BoardKind(new Rules(number(in), number(in), number(in)), in.next());
    }

    private static int number(Iterator<String> in) {
        return Integer.parseInt(in.next());
    }
}
