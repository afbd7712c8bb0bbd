package tictactoe.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position and the way there: the moves played, and perhaps an {@link Ending}. Immutable. */
public final class Game {
    /** How a game can end with no new position. */
    public enum Ending {
        RESIGNATION,
        TIME,
        PASSES,
        AGREEMENT
    }

    private record Declared(Ending ending, Outcome outcome) {}

    private final Board board;
    private final @Nullable Game previous;
    private final @Nullable Cell lastMove;
    /** The result that the players gave the game, if the board did not. */
    private final @Nullable Declared declared;

    private final int moveNumber;

    private Game(Board board, @Nullable Game previous, @Nullable Cell lastMove, @Nullable Declared declared) {
        this.board = board;
        this.previous = previous;
        this.lastMove = lastMove;
        this.declared = declared;
        this.moveNumber = previous == null ? 0 : previous.moveNumber + (declared == null ? 1 : 0);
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
     * @throws IllegalArgumentException as {@link Board#play} does, or after an {@link Ending}
     */
    public Game play(Cell cell) {
        requireInPlay();
        return new Game(board.play(cell), this, cell, null);
    }

    /**
     * As {@link Board#after}: the game after a cell or {@link Cell#PASS}, as a player may make them.
     *
     * @throws IllegalArgumentException as {@link #play} does, or for a pass that the rule does not allow
     */
    public Game after(Cell move) {
        if (!move.isPass()) {
            return play(move);
        }
        return board.after(move).outcome().isOver() ? drawByPassing() : pass();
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
        return end(Ending.RESIGNATION, Outcome.winFor(loser.opponent()));
    }

    /** As {@link #resign}, for a side whose time has run out. */
    public Game loseOnTime(Mark loser) {
        return end(Ending.TIME, Outcome.winFor(loser.opponent()));
    }

    /** As {@link #resign}, for a draw that both sides want. */
    public Game drawByAgreement() {
        return end(Ending.AGREEMENT, Outcome.DRAW);
    }

    private Game end(Ending ending, Outcome outcome) {
        requireInPlay();
        return new Game(board, this, lastMove, new Declared(ending, outcome));
    }

    /** Empty while the game goes on, and where the board has decided it. */
    public Optional<Ending> ending() {
        return Optional.ofNullable(declared).map(Declared::ending);
    }

    /** In renju, a pass in answer to one draws. */
    public boolean canDrawByPassing() {
        return rule() == Variant.RENJU && !isOver() && previous != null && lastMove == null;
    }

    /**
     * The game after that second pass. Like a resignation it is no turn. {@link #pass} itself never ends a game, as some
     * records go on after two.
     *
     * @throws IllegalArgumentException unless {@link #canDrawByPassing}, or as in {@link #drawnIfXMustPass}
     */
    public Game drawByPassing() {
        if (!canDrawByPassing() && !mustPass()) {
            throw new IllegalArgumentException("There is no pass to answer");
        }
        return new Game(board, this, null, new Declared(Ending.PASSES, Outcome.DRAW));
    }

    /** Whether the game goes on, and X has only forbidden cells left. */
    public boolean mustPass() {
        return declared == null && board.mustPass();
    }

    /**
     * For a record that stops here. A game in play never stops where X {@link #mustPass}, so such a record is of one that
     * was scored as a draw there, and it keeps that result.
     */
    public Game drawnIfXMustPass() {
        return mustPass() ? drawByPassing() : this;
    }

    public boolean isDrawnByPassing() {
        return declared != null && declared.ending() == Ending.PASSES;
    }

    /** Empty if the side to move may take the cell. */
    public Optional<Illegal> whyIllegal(Cell cell) {
        return declared == null ? board.whyIllegal(cell) : Optional.of(Illegal.GAME_OVER);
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
        return declared == null ? board.outcome() : declared.outcome();
    }

    public boolean isOver() {
        return outcome().isOver();
    }

    /** The game before its last move, pass or ending; empty at the start. */
    public Optional<Game> previous() {
        return Optional.ofNullable(previous);
    }

    /** Empty at the start, and after a pass. */
    public Optional<Cell> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    public Optional<Mark> resigned() {
        return ending().filter(Ending.RESIGNATION::equals)
                .flatMap(ending -> outcome().winner())
                .map(Mark::opponent);
    }

    /** The game as it stood after each move and each pass, the first one first. */
    public List<Game> turns() {
        List<Game> turns = new ArrayList<>();
        for (Game game = this; game.previous != null; game = game.previous) {
            if (game.declared == null) {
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
                && Objects.equals(declared, game.declared);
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
