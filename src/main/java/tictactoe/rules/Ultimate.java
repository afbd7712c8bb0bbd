package tictactoe.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Nine small boards, of which three in a row win. A move's place in its small board names the small board of the next
 * move. A small board that is won or full is closed, and whoever is sent there may play in any open one.
 *
 * <p>A small board is named by its place among the nine, as a cell of a 3x3 board.
 */
public record Ultimate() implements Rule {
    private static final Rules THREE_BY_THREE = Rules.of(3, 3);

    /** The places of the small boards, and of the cells in one, in reading order. */
    public static final List<Cell> PLACES = THREE_BY_THREE.cells();

    @Override
    public String id() {
        return "ultimate";
    }

    @Override
    public boolean fits(Rules rules) {
        return rules.equals(usualBoard());
    }

    @Override
    public Rules usualBoard() {
        return boardOf(9, 9);
    }

    @Override
    public Rules boardOf(int rows, int columns) {
        return new Rules(rows, columns, 3);
    }

    @Override
    public int movesRemembered() {
        return 1;
    }

    @Override
    public Optional<Illegal> whyIllegal(Board board, Cell cell) {
        Cell small = smallBoardOf(cell);
        if (sentTo(board).filter(target -> !target.equals(small)).isPresent()) {
            return Optional.of(Illegal.WRONG_SMALL_BOARD);
        }
        return isOpen(board, small) ? Rule.super.whyIllegal(board, cell) : Optional.of(Illegal.SMALL_BOARD_CLOSED);
    }

    /** The lines that won the small boards of the winning row. */
    @Override
    public Set<Cell> linesThrough(Board board, Cell cell) {
        Set<Cell> cells = new LinkedHashSet<>();
        Board large = threeByThree(small -> owner(board, small).orElse(null));
        for (Cell small : large.winningCells()) {
            smallBoard(board, small).winningCells().forEach(place -> cells.add(cellAt(small, place)));
        }
        return Collections.unmodifiableSet(cells);
    }

    @Override
    public int movesLeft(Board board) {
        return PLACES.stream()
                .map(small -> smallBoard(board, small))
                .filter(small -> !small.outcome().isOver())
                .mapToInt(small -> PLACES.size() - small.markCount())
                .sum();
    }

    public static Cell smallBoardOf(Cell cell) {
        return new Cell((cell.row() + 2) / 3, (cell.column() + 2) / 3);
    }

    /** A cell's place in its small board, and so the small board to which it sends the opponent. */
    public static Cell placeOf(Cell cell) {
        return new Cell((cell.row() - 1) % 3 + 1, (cell.column() - 1) % 3 + 1);
    }

    public static Cell cellAt(Cell small, Cell place) {
        return new Cell(3 * (small.row() - 1) + place.row(), 3 * (small.column() - 1) + place.column());
    }

    /** The small board in which the side to move must play. Empty if it may choose any open one. */
    public static Optional<Cell> sentTo(Board board) {
        return board.recentMoves().stream().findFirst().map(Ultimate::placeOf).filter(small -> isOpen(board, small));
    }

    public static boolean isOpen(Board board, Cell small) {
        return !smallBoard(board, small).outcome().isOver();
    }

    public static Optional<Mark> owner(Board board, Cell small) {
        return smallBoard(board, small).outcome().winner();
    }

    /** A small board as a game of tic-tac-toe. */
    public static Board smallBoard(Board board, Cell small) {
        return threeByThree(place -> board.at(cellAt(small, place)));
    }

    private static Board threeByThree(Function<Cell, @Nullable Mark> markAt) {
        Map<Cell, Mark> marks = new HashMap<>();
        PLACES.forEach(place -> marks.computeIfAbsent(place, markAt));
        return Board.setUp(THREE_BY_THREE, Variant.FREESTYLE, marks, Mark.X);
    }
}
