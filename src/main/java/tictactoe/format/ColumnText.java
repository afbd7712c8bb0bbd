package tictactoe.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.format.CellText.Found;
import tictactoe.format.MoveText.Item;
import tictactoe.rules.Board;
import tictactoe.rules.Gravity;

/** Under gravity a move may be just its column. Up to nine columns, {@code 4453} is four moves. */
public final class ColumnText {
    private static final int MAX_DIGIT = 9;

    private ColumnText() {}

    /** The moves of a typed line that holds only columns. Two numbers are a row and a column, so they give none. */
    public static Optional<MoveText> typed(String line, Board board) {
        String[] words = TypedText.fold(line).split("[ ,;、]+", MoveText.MAX_ITEMS);
        if (!(board.rule() instanceof Gravity) || words.length == 2) {
            return Optional.empty();
        }
        boolean columns = Stream.of(words)
                .allMatch(word -> word.matches("\\d+") || column(word).isPresent());
        return columns ? Optional.of(MoveText.read(String.join(" ", words), board, Notation.ROWS)) : Optional.empty();
    }

    /** The same list with each column as the cell where its mark lands, after the moves before it. */
    static MoveText landed(MoveText list, Board start) {
        List<Item> items = new ArrayList<>();
        Board board = start;
        for (Item item : list.items()) {
            for (String word : words(item.text(), start)) {
                Board before = board;
                CellText reading = column(word)
                        .<CellText>map(column -> new Found(Gravity.landing(before, column), false))
                        .orElse(item.reading());
                items.add(new Item(items.size() + 1, word, reading));
                if (reading instanceof Found found
                        && board.whyIllegal(found.cell()).isEmpty()) {
                    board = board.play(found.cell());
                }
            }
        }
        return new MoveText(List.copyOf(items));
    }

    private static List<String> words(String text, Board board) {
        boolean runTogether = board.rules().columns() <= MAX_DIGIT && text.matches("\\d+");
        return runTogether
                ? text.chars()
                        .limit(MoveText.MAX_ITEMS)
                        .mapToObj(Character::toString)
                        .toList()
                : List.of(text);
    }

    /** Reads {@code 4}, {@code 四} or {@code 第4列}. */
    private static Optional<Integer> column(String word) {
        return word.matches(".*[行排级步手局人路次]") ? Optional.empty() : NumberText.parse(word.replaceFirst("列$", ""));
    }
}
