package tictactoe.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.format.CellText.Found;
import tictactoe.format.MoveText.Item;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Rules;

/**
 * Under gravity a move may be just its column. Up to nine columns, {@code 4453} and {@code ddec} are four moves, and so
 * are {@code 4,4,5,3} and {@code d1 d2 e1 c1} on any board.
 */
public final class ColumnText {
    private static final int MAX_DIGIT = 9;

    /** Three numbers or more with the same separator. Two are a row and a column. */
    private static final Pattern SERIES = Pattern.compile("(?<![\\d,])\\d++([,;、] *+)\\d++(?:\\1\\d++)++[,;、]?");

    private ColumnText() {}

    /**
     * The moves of a typed line that holds only columns, or cells such as {@code d1}. Two numbers are a row and a column,
     * so they give none. Nor do letters alone, which may be a command.
     */
    public static Optional<MoveText> typed(String line, Board board) {
        String[] words = TypedText.fold(line).split("[ ,;、]+", MoveText.MAX_ITEMS);
        if (!(board.rule() instanceof Gravity) || words.length == 2) {
            return Optional.empty();
        }
        boolean columns = Stream.of(words)
                .allMatch(word -> word.matches("[a-z]?\\d+") || column(word).isPresent());
        return columns ? Optional.of(read(line, board, Notation.ROWS)) : Optional.empty();
    }

    /** A list with each column as the cell where its mark lands, after the moves before it. */
    static MoveText read(String text, Board start, Notation notation) {
        String spaced = SERIES.matcher(TypedText.fold(text))
                .replaceAll(series -> series.group().replaceAll("\\D+", " "))
                .replaceAll("(?<=\\D)[,;、] *(?=\\D)", " ");
        List<Item> items = new ArrayList<>();
        Board board = start;
        for (Item item : MoveText.read(spaced, start.rules(), notation).items()) {
            for (String word : words(item.text(), start.rules())) {
                CellText reading = landed(word, item.reading(), board);
                items.add(new Item(items.size() + 1, word, reading));
                if (reading instanceof Found found
                        && board.whyIllegal(found.cell()).isEmpty()) {
                    board = board.play(found.cell());
                }
            }
        }
        return new MoveText(List.copyOf(items));
    }

    /** The column settles a move, so the row after a letter may count from either end. */
    private static CellText landed(String word, CellText reading, Board board) {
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
                .<CellText>map(column -> new Found(Gravity.landing(board, column), false))
                .orElse(reading);
    }

    private static List<String> words(String text, Rules rules) {
        boolean runTogether = rules.columns() <= MAX_DIGIT && (text.matches("\\d+") || isLetters(text, rules));
        return runTogether
                ? text.chars()
                        .limit(MoveText.MAX_ITEMS)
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
        return word.matches(".*[行排级步手局人路次]") ? Optional.empty() : NumberText.parse(word.replaceFirst("列$", ""));
    }
}
