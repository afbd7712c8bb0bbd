package tictactoe.lib.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.core.board.CellReading;
import tictactoe.core.board.CellReading.Found;
import tictactoe.core.board.Notation;
import tictactoe.core.board.TypedMoves;
import tictactoe.core.board.TypedMoves.Item;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Rules;

/**
 * Under gravity a move may be just its column. Up to nine columns, {@code 4453} and {@code ddec} are four moves, and so
 * are {@code 4,4,5,3} and {@code d1 d2 e1 c1} on any board.
 */
public final class ColumnParser {
    private static final int MAX_DIGIT = 9;

    /** Three numbers or more with the same separator. Two are a row and a column. */
    private static final Pattern SERIES = Pattern.compile("(?<![\\d,])\\d++([,;、] *+)\\d++(?:\\1\\d++)++[,;、]?");

    private ColumnParser() {}

    /**
     * The moves of a typed line that holds only columns, or cells such as {@code d1}. Two numbers are a row and a column,
     * so they give none. Nor do letters alone, which may be a command.
     */
    public static Optional<TypedMoves> typed(String line, Board board) {
        String[] words = TypedText.normalize(line).split("[ ,;、]+", TypedMoves.MAX_ITEMS);
        if (words.length == 2) {
            return Optional.empty();
        }
        boolean columns = Stream.of(words)
                .allMatch(word -> word.matches("[a-z]?\\d+") || column(word).isPresent());
        return columns ? Optional.of(read(line, board, Notation.ROWS)) : Optional.empty();
    }

    /** A list with each column as the cell where its mark lands, after the moves before it. */
    public static TypedMoves read(String text, Board start, Notation notation) {
        String spaced = SERIES.matcher(TypedText.normalize(text))
                .replaceAll(series -> series.group().replaceAll("\\D+", " "))
                .replaceAll("(?<=\\D)[,;、] *(?=\\D)", " ");
        List<Item> items = new ArrayList<>();
        Board board = start;
        for (Item item : TypedMoves.read(spaced, start.rules(), notation).items()) {
            for (String word : words(item.text(), start.rules())) {
                CellReading reading = landed(word, item.reading(), board);
                items.add(new Item(items.size() + 1, word, reading));
                if (reading instanceof Found found
                        && board.whyIllegal(found.cell()).isEmpty()) {
                    board = board.play(found.cell());
                }
            }
        }
        return new TypedMoves(List.copyOf(items));
    }

    /** The column settles a move, so the row after a letter may count from either end. */
    private static CellReading landed(String word, CellReading reading, Board board) {
        if (reading instanceof Found found && found.lettered()) {
            Cell landing = Gravity.landing(board, found.cell().column());
            boolean fromOtherEnd =
                    found.cell().row() + landing.row() == board.rules().rows() + 1;
            return fromOtherEnd ? new Found(landing, true) : reading;
        }
        if (word.length() == 1 && isLetters(word, board.rules())) {
            return new Found(Gravity.landing(board, word.charAt(0) - 'a' + 1), true);
        }
        return column(word)
                .<CellReading>map(column -> new Found(Gravity.landing(board, column), false))
                .orElse(reading);
    }

    private static List<String> words(String text, Rules rules) {
        boolean runTogether = rules.columns() <= MAX_DIGIT && (text.matches("\\d+") || isLetters(text, rules));
        return runTogether
                ? text.chars()
                        .limit(TypedMoves.MAX_ITEMS)
                        .mapToObj(Character::toString)
                        .toList()
                : List.of(text);
    }

    /** Whether each character of a folded text is the letter of a column. */
    public static boolean isLetters(String text, Rules rules) {
        return text.chars().allMatch(letter -> letter >= 'a' && letter < 'a' + rules.columns());
    }

    /** Reads {@code 4}, {@code 四} or {@code 第4列}. */
    private static Optional<Integer> column(String word) {
        return word.matches(".*[行排级步手局人路次]") ? Optional.empty() : NumberParser.parse(word.replaceFirst("列$", ""));
    }
}
