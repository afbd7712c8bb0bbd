package tictactoe.core.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Game;

/** A game's tree with all that decides how it goes on and what it counts for. This is what a save file holds. */
public final class Round {
    /** The players of a game, and the {@link Player#strength} that it counts under. */
    public record Lineup(Seats seats, int strength) {}

    private static final int NOBODY = Integer.MAX_VALUE;

    private final GameTree tree;
    private final long seed;
    private final int number;
    private Player computer;
    /** As at the first move. */
    private Seats seats;

    private TurnOrder order = TurnOrder.FIXED;
    private int weakestMoved = NOBODY;
    /** Who played the game's own line to its end. Later settings leave this alone. */
    private @Nullable Lineup finishedBy;

    private Eligibility eligibility;
    private @Nullable String id;
    private @Nullable Result result;
    private boolean begun;
    private boolean lettered;
    private long changes;

    /** Rounds count from 1. Moves that are there from the start were not played here, so they count as help. */
    public Round(GameTree tree, long seed, int number, Player computer, Seats seats) {
        this.tree = tree;
        this.seed = seed;
        this.number = number;
        this.computer = computer;
        this.seats = seats;
        this.eligibility =
                game().isOver() ? Eligibility.NONE : tree.isEmpty() ? Eligibility.UNAIDED : Eligibility.AIDED;
    }

    /** The round after this one, with its seed, its computer and, where that fits, its turn order. */
    public Round next(Game start, Seats nextSeats) {
        return another(start, number % Integer.MAX_VALUE + 1, nextSeats);
    }

    /** As {@link #next}, but a round in which nobody has moved passes its number on. */
    public Round replacement(Game start, Seats nextSeats) {
        return game().previous().isEmpty() ? another(start, number, nextSeats) : next(start, nextSeats);
    }

    private Round another(Game start, int nextNumber, Seats nextSeats) {
        Round next = new Round(GameTree.of(start), seed, nextNumber, computer, nextSeats);
        next.order = start.moveNumber() == 0 && order.fits(start) ? order : TurnOrder.FIXED;
        return next;
    }

    /** Whether the same players play the same game in both. */
    public boolean isSameKindAs(Round other) {
        return game().rules().equals(other.game().rules())
                && game().rule().equals(other.game().rule())
                && order.equals(other.order)
                && seats.players().equals(other.seats.players())
                && (seats.people() == 2 || computer.equals(other.computer));
    }

    public GameTree tree() {
        return tree;
    }

    public Game game() {
        return tree.game();
    }

    /** Its board and rule, with no marks. */
    public Game emptyGame() {
        return Game.start(game().rules(), game().rule());
    }

    public long seed() {
        return seed;
    }

    public int number() {
        return number;
    }

    /** Who makes the computer's next move. */
    public Player computer() {
        return computer;
    }

    /** A win with no help has to be played against that strength, or a greater one, from the first move. */
    public void setComputer(Player next) {
        if (!game().isOver() && next.strength() != computer.strength()) {
            limitEligibility(begun && next.strength() > computer.strength() ? Eligibility.AIDED : Eligibility.UNAIDED);
            changes++;
        }
        computer = next;
    }

    public TurnOrder turnOrder() {
        return order;
    }

    /** For a round that is being set up, with the seats that it has at the end of its line. */
    public void setTurnOrder(TurnOrder next) {
        order = next;
        // Swapping the final seats back gives the first ones.
        seats = seatsAt(turnAt(tree.end()));
    }

    public Turn turn() {
        return turnAt(tree.current());
    }

    public Turn turnAt(Node node) {
        return new Turn(tree.gameAt(node), order, node.steps(), seed, number);
    }

    /** Who has which mark now. Only a {@link TurnOrder} makes that differ from {@link #firstSeats}. */
    public Seats seats() {
        return seatsAt(turn());
    }

    public Seats seatsAt(Turn turn) {
        return turn.isSwapped() ? seats.swapped() : seats;
    }

    public Seats firstSeats() {
        return seats;
    }

    /** After the end of the game, this is for a retry and for the next round: the {@link #lineup} stays. */
    public void setSeats(Seats next) {
        seats = turn().isSwapped() ? next.swapped() : next;
        changes++;
    }

    /** The seats at the end of the game's own line, and the weakest computer that has moved, or else the one that will. */
    public Lineup lineup() {
        return finishedBy != null && game().isOver()
                ? finishedBy
                : new Lineup(seatsAt(turnAt(tree.end())), weakestMoved == NOBODY ? computer.strength() : weakestMoved);
    }

    /** Notes that a computer of this strength has moved in the game. */
    public void movedAt(int strength) {
        weakestMoved = Math.min(weakestMoved, strength);
    }

    /** For a round that a file has filled in. Unless the file names another, its computer made the computer's moves. */
    public void finishLoading() {
        int moves = tree.end().path().size() - 1;
        boolean computerMoved = moves > 1
                ? seats.people() < 2
                : moves == 1 && seats.isComputer(tree.origin().toMove());
        if (computerMoved && weakestMoved == NOBODY) {
            movedAt(computer.strength());
        }
        noteResult();
    }

    public Eligibility eligibility() {
        return eligibility;
    }

    public void limitEligibility(Eligibility most) {
        if (most.compareTo(eligibility) > 0) {
            eligibility = most;
            changes++;
        }
    }

    /** What tells this game from all others, in every copy of it. A game gets one when it is first kept. */
    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    public void setId(String given) {
        id = given;
    }

    /** Whether it came from a file whose readers name cells like h8, so that it opens that way again. */
    public boolean usesLetterNotation() {
        return lettered;
    }

    public void setLetterNotation(boolean fromSuchAFile) {
        lettered = fromSuchAFile;
    }

    /** The first result that was reached here, unless {@link #undo} took it back. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** Whether a person has put something of their own into it, such as a move. */
    public boolean isBegun() {
        return begun;
    }

    /** For a round that a person has begun elsewhere, and of which it is known what it counts for. */
    public void resume(Eligibility known) {
        begun = true;
        eligibility = known;
    }

    /** Grows with every change that a save would show. */
    public long version() {
        return tree.version() + changes;
    }

    public boolean computerToMove() {
        return !game().isOver() && seats().isComputer(game().board().toMove());
    }

    /** Whether a person has to act now. A forced pass is no turn. */
    public boolean isPersonsTurn() {
        return isPersonsTurn(turn());
    }

    private boolean isPersonsTurn(Turn turn) {
        return !turn.game().isOver()
                && !turn.game().mustPass()
                && !seatsAt(turn).isComputer(turn.game().board().toMove());
    }

    /** Where a person last had to act in an earlier position of this game, if one had to. */
    public Optional<Node> personsTurnAt(Game earlier) {
        Node position = tree.nodeOf(earlier);
        return Stream.of(position.afterStep(), position)
                .filter(node -> isPersonsTurn(turnAt(node)))
                .findFirst();
    }

    public void play(Move move) {
        finishedBy = null;
        if (computerToMove()) {
            movedAt(computer.strength());

        } else {
            begun = true;
        }
        tree.play(move);
        noteResult();
    }

    /** Goes on to a later position with moves that nobody played here, which count as they would in a file. */
    public void playGiven(Game later) {
        List<Game> games = new ArrayList<>(later.turns().subList(game().moveNumber(), later.moveNumber()));
        if (later.isDrawnByPassing() && !game().isOver()) {
            games.add(later);
        }
        for (Game given : games) {
            tree.play(Move.last(given));
            limitEligibility(given.isOver() ? Eligibility.NONE : Eligibility.AIDED);
            finishedBy = null;
            noteResult();
        }
    }

    /** A legal move that a person only tries. That is help. */
    public Node tryMove(Node from, Move move) {
        begun |= from.continuation(move).isEmpty();
        limitEligibility(Eligibility.AIDED);
        return tree.follow(from, move);
    }

    /** A person's note, which makes the game worth keeping as a move does. */
    public void annotate(Node node, String comment) {
        begun = true;
        tree.setComment(node, comment);
    }

    /** Goes back to the latest turn of a person, and takes back a result. False if there is no such turn. */
    public boolean undo() {
        Optional<Node> earlier = tree.current().parent();
        while (earlier.isPresent() && !isPersonsTurn(turnAt(earlier.get()))) {
            earlier = earlier.get().parent();
        }
        earlier.ifPresent(node -> {
            tree.goTo(node);
            limitEligibility(Eligibility.AIDED);
            result = eligibility == Eligibility.NONE ? result : null;
        });
        return earlier.isPresent();
    }

    /** Plays the next move of the game's own line again. False if there is none. */
    public boolean redo() {
        boolean moved = tree.forward();
        noteResult();
        return moved;
    }

    /** Goes on from an earlier position. Unlike {@link #undo}, this leaves a result standing, and for good. */
    public void retryFrom(Game earlier) {
        limitEligibility(game().isOver() ? Eligibility.NONE : Eligibility.AIDED);
        tree.goTo(personsTurnAt(earlier).orElse(tree.nodeOf(earlier).afterStep()));
    }

    private void noteResult() {
        if (game().isOver()) {
            finishedBy = lineup();
            if (result == null && eligibility != Eligibility.NONE) {
                result = new Result(
                        game(), Result.Reason.of(game()), finishedBy.seats(), finishedBy.strength(), eligibility);
            }
        }
    }
}
