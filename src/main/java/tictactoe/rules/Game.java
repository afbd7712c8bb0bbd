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
    private final int moveNumber;

    private Game(Board board, @Nullable Game previous, @Nullable Cell lastMove, @Nullable Mark resigned) {
        this.board = board;
        this.previous = previous;
        this.lastMove = lastMove;
        this.resigned = resigned;
        this.moveNumber = previous == null ? 0 : previous.moveNumber + (resigned == null ? 1 : 0);
    }

    public static Game start(Rules rules) {
        return from(Board.init(rules));
    }

    public static Game start(Rules rules, Variant variant) {
        return from(Board.init(rules, variant));
    }

    public static Game start(Rules rules, Rule rule) {
        return from(Board.init(rules, rule));
    }

    /** A game that begins at any position, with no moves behind it. */
    public static Game from(Board origin) {
        return new Game(origin, null, null, null);
    }

    /**
     * The game after the side to move takes a cell.
     *
     * @throws IllegalArgumentException as {@link Board#play} does, or if a side has resigned
     */
    public Game play(Cell cell) {
        requireInPlay();
        return new Game(board.play(cell), this, cell, null);
    }

    /**
     * The game after the side to move lets its turn go by, as it may in a gomoku record.
     *
     * @throws IllegalArgumentException if the game is over, or is a twist
     */
    public Game pass() {
        requireInPlay();
        return new Game(board.pass(), this, null, null);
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

    /** Empty if the side to move may take the cell. */
    public Optional<Illegal> whyIllegal(Cell cell) {
        return resigned == null ? board.whyIllegal(cell) : Optional.of(Illegal.GAME_OVER);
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

    public Rule rule() {
        return board.rule();
    }

    /** As {@link Board#variant}: not for a twist. */
    public Variant variant() {
        return board.variant();
    }

    /** The position at which the game began: the empty board, unless it was set up. */
    public Board origin() {
        Game game = this;
        while (game.previous != null) {
            game = game.previous;
        }
        return game.board;
    }

    public Outcome outcome() {
        return resigned == null ? board.outcome() : Outcome.winFor(resigned.opponent());
    }

    public boolean isOver() {
        return outcome().isOver();
    }

    /** The game before its last move, pass or resignation; empty at the start. */
    public Optional<Game> previous() {
        return Optional.ofNullable(previous);
    }

    /** Empty at the start, and after a pass. */
    public Optional<Cell> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    public Optional<Mark> resigned() {
        return Optional.ofNullable(resigned);
    }

    /** The game as it stood after each move and each pass, the first one first. */
    public List<Game> turns() {
        List<Game> turns = new ArrayList<>();
        for (Game game = this; game.previous != null; game = game.previous) {
            if (game.resigned == null) {
                turns.add(game);
            }
        }
        Collections.reverse(turns);
        return Collections.unmodifiableList(turns);
    }

    /** The number of the last turn: 0 at the origin. A pass counts, and a set-up stone does not. */
    public int moveNumber() {
        return moveNumber;
    }

    /** The {@link #turns} that placed a mark. */
    public List<Game> history() {
        return turns().stream().filter(game -> game.lastMove != null).toList();
    }

    public List<Cell> moves() {
        return history().stream().map(game -> game.lastMove().orElseThrow()).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && origin().equals(game.origin())
                && movesAndPasses().equals(game.movesAndPasses())
                && resigned == game.resigned;
    }

    private List<Optional<Cell>> movesAndPasses() {
        return turns().stream().map(Game::lastMove).toList();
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
