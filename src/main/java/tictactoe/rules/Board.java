package tictactoe.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A position: which cell holds which mark. Immutable; {@link #play} returns the next position. */
public final class Board {
    private final Rules rules;
    private final Variant variant;
    private final @Nullable Mark[] marks;
    private final int markCount;
    private final Mark toMove;
    private final Set<Cell> winningCells;
    private final @Nullable Forbidden foul;

    private Board(
            Rules rules,
            Variant variant,
            @Nullable Mark[] marks,
            int markCount,
            Mark toMove,
            Set<Cell> winningCells,
            @Nullable Forbidden foul) {
        this.rules = rules;
        this.variant = variant;
        this.marks = marks;
        this.markCount = markCount;
        this.toMove = toMove;
        this.winningCells = winningCells;
        this.foul = foul;
    }

    /** The empty board, with X to move. */
    public static Board init(Rules rules) {
        return init(rules, Variant.FREESTYLE);
    }

    /** Throws IllegalArgumentException unless the variant {@link Variant#fits} the rules. */
    public static Board init(Rules rules, Variant variant) {
        require(variant.fits(rules), "The rules do not fit ", variant);
        return new Board(rules, variant, new Mark[rules.cellCount()], 0, Mark.X, Set.of(), null);
    }

    /**
     * A position that no game need reach, such as a book's problem.
     *
     * @throws IllegalArgumentException if a mark is off the board, or both sides have a line
     */
    public static Board setUp(Rules rules, Variant variant, Map<Cell, Mark> marks, Mark toMove) {
        @Nullable Mark[] placed = init(rules, variant).marks;
        marks.forEach((cell, mark) -> {
            require(rules.contains(cell), "Off the board: ", cell);
            placed[indexOf(cell, rules)] = mark;
        });
        Set<Cell> lines = Runs.allWinning(new Board(rules, variant, placed, marks.size(), toMove, Set.of(), null));
        require(lines.stream().map(marks::get).distinct().count() < 2, "Both sides have a line: ", lines);
        return new Board(rules, variant, placed, marks.size(), toMove, lines, null);
    }

    public Rules rules() {
        return rules;
    }

    public Variant variant() {
        return variant;
    }

    /** The mark on a cell, or null if the cell is empty or off the board. */
    public @Nullable Mark at(Cell cell) {
        return rules.contains(cell) ? marks[indexOf(cell, rules)] : null;
    }

    /** Whether a cell is on the board and holds no mark. */
    public boolean isFree(Cell cell) {
        return rules.contains(cell) && at(cell) == null;
    }

    public int markCount() {
        return markCount;
    }

    public Mark toMove() {
        return toMove;
    }

    public boolean isFull() {
        return markCount == marks.length;
    }

    /** The empty cells, in reading order. */
    public List<Cell> emptyCells() {
        List<Cell> empty = new ArrayList<>(marks.length - markCount);
        for (Cell cell : rules.cells()) {
            if (isFree(cell)) {
                empty.add(cell);
            }
        }
        return Collections.unmodifiableList(empty);
    }

    /** The empty cells that are not forbidden to the side to move, in reading order. */
    public List<Cell> legalCells() {
        return variant.restricts(toMove)
                ? emptyCells().stream().filter(this::isLegal).toList()
                : emptyCells();
    }

    private boolean isLegal(Cell cell) {
        return isFree(cell) && forbidden(cell).isEmpty();
    }

    /** Empty if the side to move may take the cell. */
    public Optional<Illegal> whyIllegal(Cell cell) {
        if (outcome().isOver()) {
            return Optional.of(Illegal.GAME_OVER);
        }
        if (!isFree(cell)) {
            return Optional.of(rules.contains(cell) ? Illegal.TAKEN : Illegal.OFF_BOARD);
        }
        return forbidden(cell).map(kind -> Illegal.FORBIDDEN);
    }

    /** Why the side to move would lose by taking a free cell; only X in renju can. */
    public Optional<Forbidden> forbidden(Cell cell) {
        return variant.forbidden(this, cell);
    }

    /** The kind of forbidden move that has just lost the game. */
    public Optional<Forbidden> foul() {
        return Optional.ofNullable(foul);
    }

    /** Every cell of every completed line; empty while nobody has one. */
    public Set<Cell> winningCells() {
        return winningCells;
    }

    /** A win counts first. After that, the game is drawn when the side to move has no legal cell. */
    public Outcome outcome() {
        if (!winningCells.isEmpty()) {
            return Outcome.winFor(requireNonNull(at(winningCells.iterator().next())));
        }
        if (foul != null) {
            return Outcome.winFor(toMove);
        }
        boolean stuck = variant.restricts(toMove) ? rules.cells().stream().noneMatch(this::isLegal) : isFull();
        return stuck ? Outcome.DRAW : Outcome.IN_PLAY;
    }

    /**
     * The position after the side to move takes a cell. A {@link #forbidden} cell can be taken, and loses.
     *
     * @throws IllegalArgumentException if the cell is not free or the game is over
     */
    public Board play(Cell cell) {
        require(!outcome().isOver() && isFree(cell), "Not a legal move: ", cell);
        @Nullable Mark[] next = marks.clone();
        next[indexOf(cell, rules)] = toMove;
        Set<Cell> lines = Runs.winningThrough(this, cell, toMove);
        return new Board(
                rules,
                variant,
                next,
                markCount + 1,
                toMove.opponent(),
                lines,
                forbidden(cell).orElse(null));
    }

    /** Call only while the game is in play. */
    Board pass() {
        return new Board(rules, variant, marks, markCount, toMove.opponent(), Set.of(), null);
    }

    private static int indexOf(Cell cell, Rules rules) {
        return (cell.row() - 1) * rules.columns() + cell.column() - 1;
    }

    private static void require(boolean holds, String problem, Object subject) {
        if (!holds) {
            throw new IllegalArgumentException(problem + subject);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && rules.equals(board.rules)
                && variant == board.variant
                && toMove == board.toMove
                && foul == board.foul
                && Arrays.equals(marks, board.marks);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The rows from the top, with a slash between them: {@code XO./.X./...}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < marks.length; index++) {
            text.append(index > 0 && index % rules.columns() == 0 ? "/" : "");
            text.append(marks[index] == null ? "." : marks[index]);
        }
        return text.toString();
    }
}
