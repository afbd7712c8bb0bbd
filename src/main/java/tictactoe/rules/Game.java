package tictactoe.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position and the way there: the moves played, and perhaps a resignation. Immutable. */
public final class Game {
    private final Board board;
    private final @Nullable Game previous;
    private final @Nullable Cell lastMove;
    private final @Nullable Mark resigned;

    private Game(Board board, @Nullable Game previous, @Nullable Cell lastMove, @Nullable Mark resigned) {
        this.board = board;
        this.previous = previous;
        this.lastMove = lastMove;
        this.resigned = resigned;
    }

    public static Game start(Rules rules) {
        return new Game(Board.init(rules), null, null, null);
    }

    /**
     * The game after the side to move takes a cell.
     *
     * @throws IllegalArgumentException if the cell is not free or the game is over
     */
    public Game play(Cell cell) {
        requireInPlay();
        return new Game(board.play(cell), this, cell, null);
    }

    /**
     * The game after one side gives up.
     *
     * @throws IllegalArgumentException if the game is over
     */
    public Game resign(Mark loser) {
        requireInPlay();
        return new Game(board, this, lastMove, loser);
    }

    private void requireInPlay() {
        if (isOver()) {
            throw new IllegalArgumentException("The game is over");
        }
    }

    public Board board() {
        return board;
    }

    public Rules rules() {
        return board.rules();
    }

    public Outcome outcome() {
        return resigned == null ? board.outcome() : Outcome.winFor(resigned.opponent());
    }

    public boolean isOver() {
        return outcome().isOver();
    }

    /** The game before its last move or its resignation; empty at the start. */
    public Optional<Game> previous() {
        return Optional.ofNullable(previous);
    }

    public Optional<Cell> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    public Optional<Mark> resigned() {
        return Optional.ofNullable(resigned);
    }

    /** The game as it stood after each move, the first move first. */
    public List<Game> history() {
        List<Game> history = new ArrayList<>();
        for (Game game = this; game.previous != null; game = game.previous) {
            if (game.resigned == null) {
                history.add(game);
            }
        }
        Collections.reverse(history);
        return Collections.unmodifiableList(history);
    }

    public List<Cell> moves() {
        return history().stream().map(game -> game.lastMove().orElseThrow()).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && rules().equals(game.rules())
                && moves().equals(game.moves())
                && resigned == game.resigned;
    }

    @Override
    public int hashCode() {
        return moves().hashCode();
    }

    @Override
    public String toString() {
        return moves() + " " + outcome();
    }
}
