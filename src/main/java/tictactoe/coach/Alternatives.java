package tictactoe.coach;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Appraiser;
import tictactoe.engine.Appraiser.Guess;
import tictactoe.engine.Look;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Looks for a move to suggest where none is proved, and puts it to the test before the coach stands by it. */
final class Alternatives {
    /** Below this chance, a longer search too often proves that the move loses. */
    static final double PLAYABLE = 0.2;

    private static final int RUNNERS_UP = 5;

    private final Appraiser appraiser;
    private final Timeline timeline;
    private final Map<Integer, Optional<Guess>> known = new HashMap<>();

    Alternatives(Appraiser appraiser, Timeline timeline) {
        this.appraiser = appraiser;
        this.timeline = timeline;
    }

    /** A move in place of move N that keeps its player in the game, and looks better than the one played. */
    Optional<Cell> playable(int number) {
        return best(number)
                .filter(guess -> guess.chance() >= PLAYABLE && guess.chance() > timeline.chanceAfter(number))
                .map(Guess::move);
    }

    /** The best other move that is not proved to lose. */
    Optional<Guess> best(int number) {
        return known.computeIfAbsent(number, this::search);
    }

    private Optional<Guess> search(int number) {
        Board board = timeline.board(number - 1);
        Guess first = appraiser.guess(board, Look.CAREFUL);
        timeline.note(number - 1, first.chance());
        Optional<Guess> other = isOther(number, first.move()) ? Optional.of(first) : runnerUp(number, board);
        return other.flatMap(guess -> tested(board, guess));
    }

    private Optional<Guess> runnerUp(int number, Board board) {
        return appraiser.likelyMoves(board).stream()
                .filter(move -> isOther(number, move))
                .limit(RUNNERS_UP)
                .map(move -> new Guess(move, appraiser.chanceAfter(board, move, Look.GLANCE)))
                .max(Comparator.comparingDouble(Guess::chance));
    }

    private boolean isOther(int number, Cell move) {
        return timeline.board(number - 1).forbidden(move).isEmpty()
                && !timeline.played(number).equals(Optional.of(move));
    }

    /** The opponent gets a search of its own against the move, and a try at a proof. */
    private Optional<Guess> tested(Board board, Guess guess) {
        Board after = board.play(guess.move());
        if (after.outcome().isOver()) {
            return Optional.of(guess);
        }
        double chance =
                guess.chance() < PLAYABLE ? guess.chance() : appraiser.chanceAfter(board, guess.move(), Look.CAREFUL);
        boolean loses = appraiser
                .prove(after, Look.GLANCE)
                .filter(proof -> proof.outcome() == Outcome.winFor(after.toMove()))
                .isPresent();
        return loses ? Optional.empty() : Optional.of(new Guess(guess.move(), chance));
    }
}
