package tictactoe.rules;

import java.util.List;
import java.util.Optional;

/** A side has at most three marks. Its fourth goes on a free cell, then its oldest vanishes, then lines are judged. */
public record Vanishing() implements Rule {
    /** With no line after this many moves of both sides, the game is a draw. */
    public static final int MAX_MOVES = 50;

    private static final int MAX_MARKS = 6;

    @Override
    public String id() {
        return "vanishing";
    }

    @Override
    public boolean fits(Rules rules) {
        return rules.equals(usualBoard());
    }

    @Override
    public int movesRemembered() {
        return MAX_MARKS;
    }

    @Override
    public Optional<Illegal> whyIllegal(Board board, Cell cell) {
        return nextToVanish(board).equals(Optional.of(cell))
                ? Optional.of(Illegal.NOT_YET_VANISHED)
                : Rule.super.whyIllegal(board, cell);
    }

    @Override
    public Optional<Cell> nextToVanish(Board board) {
        List<Cell> marks = board.recentMoves();
        return marks.size() == MAX_MARKS ? Optional.of(marks.get(0)) : Optional.empty();
    }

    @Override
    public int movesLeft(Board board) {
        return MAX_MOVES - board.moveCount();
    }
}
