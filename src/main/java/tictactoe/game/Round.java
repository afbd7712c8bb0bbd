package tictactoe.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.rules.Game;

/** A game's tree with all that decides how it goes on and what it counts for. This is what a save file holds. */
public final class Round {
    private final GameTree tree;
    private final long seed;
    private final int number;
    private Level level;
    private Seats seats;
    private Credit credit;
    private @Nullable String id;
    private @Nullable Result result;
    private boolean begun;
    private long changes;

    /** Rounds count from 1. Moves that are there from the start were not played here, so they count as help. */
    public Round(GameTree tree, long seed, int number, Level level, Seats seats) {
        this.tree = tree;
        this.seed = seed;
        this.number = number;
        this.level = level;
        this.seats = seats;
        this.credit = game().isOver() ? Credit.NONE : tree.isEmpty() ? Credit.UNAIDED : Credit.AIDED;
    }

    /** The round after this one, with its seed and its level. */
    public Round next(Game start, Seats nextSeats) {
        return new Round(GameTree.of(start), seed, number % Integer.MAX_VALUE + 1, level, nextSeats);
    }

    /** As {@link #next}, but a round in which nobody has moved passes its number on. */
    public Round replacement(Game start, Seats nextSeats) {
        return game().previous().isEmpty()
                ? new Round(GameTree.of(start), seed, number, level, nextSeats)
                : next(start, nextSeats);
    }

    public GameTree tree() {
        return tree;
    }

    public Game game() {
        return tree.game();
    }

    public long seed() {
        return seed;
    }

    public int number() {
        return number;
    }

    public Level level() {
        return level;
    }

    public Seats seats() {
        return seats;
    }

    public Credit credit() {
        return credit;
    }

    /** What tells this game from all others, in every copy of it. A game gets one when it is first kept. */
    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    public void setId(String given) {
        id = given;
    }

    /** The first result that was reached here, unless {@link #undo} took it back. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** Whether a person has moved in it. */
    public boolean isBegun() {
        return begun;
    }

    /** Grows with every change that a save would show. */
    public long version() {
        return tree.version() + changes;
    }

    public boolean computerToMove() {
        return computerToMove(game());
    }

    private boolean computerToMove(Game game) {
        return !game.isOver() && seats.isComputer(game.board().toMove());
    }

    /** For a kept game: a person has moved in it, and its file says truly what it counts for. */
    public void resume(Credit kept) {
        begun = true;
        credit = kept;
    }

    public void limitCredit(Credit most) {
        if (most.compareTo(credit) > 0) {
            credit = most;
            changes++;
        }
    }

    /** A win with no help has to be played against that level, or a higher one, from the first move. */
    public void setLevel(Level next) {
        if (begun && next.compareTo(level) > 0) {
            limitCredit(Credit.AIDED);
        }
        level = next;
        changes++;
    }

    public void setSeats(Seats next) {
        seats = next;
        changes++;
    }

    public void play(Move move) {
        begun |= !computerToMove();
        tree.play(move);
        noteResult();
    }

    /** Goes on to a later position with moves that nobody played here, which count as they would in a file. */
    public void playGiven(Game later) {
        List<Game> turns = later.turns();
        for (Game turn : turns.subList(game().moveNumber(), turns.size())) {
            tree.play(Move.last(turn));
            limitCredit(turn.isOver() ? Credit.NONE : Credit.AIDED);
        }
    }

    /** A legal move that a person only tries. That is help, like a hint. */
    public Node tryMove(Node from, Move move) {
        begun |= from.child(move).isEmpty();
        limitCredit(Credit.AIDED);
        return tree.add(from, move);
    }

    /** A person's note, which makes the game worth keeping as a move does. */
    public void annotate(Node node, String comment) {
        begun = true;
        tree.setComment(node, comment);
    }

    /** Goes back to the latest turn of a person, and takes back a result. False if there is no such turn. */
    public boolean undo() {
        int steps = 1;
        Optional<Game> earlier = game().previous();
        for (; earlier.isPresent() && computerToMove(earlier.get()); steps++) {
            earlier = earlier.get().previous();
        }
        if (earlier.isEmpty()) {
            return false;
        }
        for (int step = 0; step < steps; step++) {
            tree.back();
        }
        limitCredit(Credit.AIDED);
        result = credit == Credit.NONE ? result : null;
        return true;
    }

    /** Plays the next move of the game's own line again. False if there is none. */
    public boolean redo() {
        boolean moved = tree.forward();
        noteResult();
        return moved;
    }

    /** Goes on from an earlier position. Unlike {@link #undo}, this leaves a result standing, and for good. */
    public void retryFrom(Node node) {
        limitCredit(game().isOver() ? Credit.NONE : Credit.AIDED);
        tree.goTo(node);
    }

    private void noteResult() {
        if (game().isOver() && result == null && credit != Credit.NONE) {
            result = new Result(game(), seats, level, credit);
        }
    }
}
