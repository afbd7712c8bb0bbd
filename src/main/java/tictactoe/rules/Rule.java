package tictactoe.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which moves are legal, what a move does and when the game ends. The defaults are those of tic-tac-toe, and a rule
 * overrides what it changes. A rule is a {@link Variant} of gomoku, or else a twist. Ask a {@link Board}, which asks its
 * rule.
 */
public interface Rule {
    /** Every rule that a player can choose. */
    static List<Rule> all() {
        return List.of(
                Variant.FREESTYLE,
                Variant.STANDARD,
                Variant.RENJU,
                new Misere(),
                new Gravity(),
                new Vanishing(),
                new Ultimate());
    }

    static Optional<Rule> withId(String id) {
        return all().stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    /** The name that a player types. */
    String id();

    /** In a twist, it is no longer so that any free cell can be taken, that marks stay and that a line wins. */
    default boolean isTwist() {
        return true;
    }

    default boolean fits(Rules rules) {
        return true;
    }

    /** The board for a player who names no size. */
    default Rules usualBoard() {
        return Rules.of(3, 3);
    }

    /** The board for a player who names a size and no win length. It need not {@link #fits fit}. */
    default Rules boardOf(int rows, int columns) {
        return Rules.of(rows, columns);
    }

    /** How many of the latest moves belong to a position: the length of {@link Board#recentMoves}. */
    default int movesRemembered() {
        return 0;
    }

    /** Why the side to move may not take a cell that is on the board. */
    default Optional<Illegal> whyIllegal(Board board, Cell cell) {
        return board.isFree(cell) ? Optional.empty() : Optional.of(Illegal.TAKEN);
    }

    /** The mark that leaves the board with the next move, wherever that goes. */
    default Optional<Cell> nextToVanish(Board board) {
        return Optional.empty();
    }

    /** The cells of the lines that end the game and pass through a mark. */
    default Set<Cell> linesThrough(Board board, Cell cell) {
        return Runs.through(board, cell, length -> length >= board.rules().winLength());
    }

    /** Who wins when a side completes a line. */
    default Mark winner(Mark hasLine) {
        return hasLine;
    }

    /** The most moves that a game with no line can still last. At 0 it is a draw. */
    default int movesLeft(Board board) {
        return board.rules().cellCount() - board.markCount();
    }
}
