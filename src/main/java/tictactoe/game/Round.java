package tictactoe.game;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.rules.Game;

/** A game's tree with all that decides how it goes on and what it counts for. This is what a save file holds. */
public final class Round {
    /** The players of a game, and the level that it counts under. */
    public record Lineup(Seats seats, Level level) {}

    private final GameTree tree;
    private final long seed;
    private final int number;
    private Level level;
    /** As at the first move. */
    private Seats seats;

    private @Nullable Level lowestMoved;
    /** Who played the game's own line to its end. Later settings leave this alone. */
    private @Nullable Lineup finishedBy;

    private Swap2 swap2 = Swap2.OFF;
    private Credit credit;
    private @Nullable String id;
    private @Nullable Result result;
    private boolean begun;
    private boolean lettered;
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

    /** The round after this one, with its seed, its level and, where that fits, its opening rule. */
    public Round next(Game start, Seats nextSeats) {
        return another(start, number % Integer.MAX_VALUE + 1, nextSeats);
    }

    /** As {@link #next}, but a round in which nobody has moved passes its number on. */
    public Round replacement(Game start, Seats nextSeats) {
        return game().previous().isEmpty() ? another(start, number, nextSeats) : next(start, nextSeats);
    }

    private Round another(Game start, int nextNumber, Seats nextSeats) {
        Round next = new Round(GameTree.of(start), seed, nextNumber, level, nextSeats);
        next.swap2 = swap2.isOn() && start.moveNumber() == 0 && Swap2.fits(start) ? Swap2.ON : Swap2.OFF;
        return next;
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

    /** The level that makes the computer's next move. */
    public Level level() {
        return level;
    }

    /** The seats at the end of the game's own line, and the lowest level that has moved, or else the one that will. */
    public Lineup lineup() {
        if (finishedBy != null && game().isOver()) {
            return finishedBy;
        }
        Game last = tree.current().equals(tree.end()) ? game() : tree.gameAt(tree.end());
        return new Lineup(seatsAt(last), requireNonNullElse(lowestMoved, level));
    }

    /** Notes that this level has moved in the game. */
    public void movedAt(Level mover) {
        lowestMoved = lowestMoved == null || mover.compareTo(lowestMoved) < 0 ? mover : lowestMoved;
    }

    /** For a round that a file has filled in. Unless the file names another, its level made the computer's moves. */
    public void finishLoading() {
        int moves = tree.end().path().size() - 1;
        boolean computerMoved = moves > 1
                ? seats.people() < 2
                : moves == 1 && seats.isComputer(tree.origin().toMove());
        if (computerMoved && lowestMoved == null) {
            movedAt(level);
        }
        noteResult();
    }

    /** Who has which mark now. Only an opening rule makes that differ from {@link #firstSeats}. */
    public Seats seats() {
        return swap2.seats(game(), seats);
    }

    public Seats firstSeats() {
        return seats;
    }

    /** In a position of the game's own line, after any choice that was made there. */
    public Seats seatsAt(Game position) {
        return swap2.undone(position, false).seats(position, seats);
    }

    public Swap2 swap2() {
        return swap2;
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

    /** Whether it came from a file whose readers name cells like h8, so that it opens that way again. */
    public boolean isLettered() {
        return lettered;
    }

    public void setLettered(boolean fromSuchAFile) {
        lettered = fromSuchAFile;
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
        return !game().isOver() && seats().isComputer(game().board().toMove());
    }

    /** Whether a person had a turn in an earlier position of this game. A forced pass is none. */
    public boolean isPersonsTurn(Game earlier) {
        return !earlier.mustPass() && swap2.personsTurn(earlier, seats).isPresent();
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
        if (!game().isOver()) {
            limitCredit(begun && next.compareTo(level) > 0 ? Credit.AIDED : Credit.UNAIDED);
            changes++;
        }
        level = next;
    }

    /** After the end of the game, this is for a retry and for the next round: the {@link #lineup} stays. */
    public void setSeats(Seats next) {
        seats = swap2.seats(game(), next);
        changes++;
    }

    /** For a round that is being set up, with the seats that it has at the end of its line. */
    public void setSwap2(Swap2 next) {
        swap2 = next.undone(game(), next.undone());
        // Swapping the final seats back gives the first ones.
        seats = seatsAt(tree.gameAt(tree.end()));
    }

    /** Takes a choice that the opening offers now. Like a move, it ends the game's own line here. */
    public void choose(Swap2.Choice choice) {
        noteMover();
        swap2 = swap2.choose(game(), choice);
        tree.endAt(tree.current());
    }

    public void play(Move move) {
        noteMover();
        swap2 = swap2.moveOn(game());
        tree.play(move);
        noteResult();
    }

    /** Goes on to a later position with moves that nobody played here, which count as they would in a file. */
    public void playGiven(Game later) {
        List<Game> turns = later.turns();
        for (Game turn : turns.subList(game().moveNumber(), turns.size())) {
            swap2 = swap2.moveOn(game());
            tree.play(Move.last(turn));
            limitCredit(turn.isOver() ? Credit.NONE : Credit.AIDED);
            finishedBy = null;
            noteResult();
        }
        if (later.isOver() && !game().isOver()) {
            tree.play(Move.last(later));
            limitCredit(Credit.NONE);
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
        Optional<Swap2> beforeChoice = swap2.undoChoice(game(), seats);
        Optional<Game> earlier = beforeChoice.isPresent() ? Optional.of(game()) : game().previous();
        int steps = beforeChoice.isPresent() ? 0 : 1;
        for (; earlier.isPresent() && !isPersonsTurn(earlier.get()); steps++) {
            earlier = earlier.get().previous();
        }
        if (earlier.isEmpty()) {
            return false;
        }
        for (int step = 0; step < steps; step++) {
            tree.back();
        }
        swap2 = beforeChoice.or(() -> swap2.personsTurn(game(), seats)).orElseThrow();
        changes++;
        limitCredit(Credit.AIDED);
        result = credit == Credit.NONE ? result : null;
        return true;
    }

    /** Plays the next move or choice of the game's own line again. False if there is none. */
    public boolean redo() {
        boolean choiceIsNext = swap2.undone();
        boolean moved = choiceIsNext || tree.forward();
        swap2 = swap2.undone(game(), moved && !choiceIsNext);
        changes += choiceIsNext ? 1 : 0;
        noteResult();
        return moved;
    }

    /** Goes on from an earlier position. Unlike {@link #undo}, this leaves a result standing, and for good. */
    public void retryFrom(Node node) {
        limitCredit(game().isOver() ? Credit.NONE : Credit.AIDED);
        tree.goTo(node);
        swap2 = swap2.personsTurn(game(), seats).orElse(swap2.undone(game(), false));
    }

    /** For a turn that is about to give the game's own line a new end. */
    private void noteMover() {
        finishedBy = null;
        if (computerToMove()) {
            movedAt(level);
        } else {
            begun = true;
        }
    }

    private void noteResult() {
        if (game().isOver()) {
            finishedBy = lineup();
            if (result == null && credit != Credit.NONE) {
                result = new Result(game(), finishedBy.seats(), finishedBy.level(), credit);
            }
        }
    }
}
