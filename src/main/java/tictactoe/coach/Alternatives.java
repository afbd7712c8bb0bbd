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

    /** Chances that are closer than this cannot be told apart. */
    private static final double MARGIN = 0.03;

    private static final int RUNNERS_UP = 4;

    private final Appraiser appraiser;
    private final Timeline timeline;
    private final Map<Integer, Optional<Guess>> known = new HashMap<>();

    Alternatives(Appraiser appraiser, Timeline timeline) {
        this.appraiser = appraiser;
        this.timeline = timeline;
    }

    /** A move in place of move N that is better than the one played, and leaves at least the given chance. */
    Optional<Cell> better(int number, double leastChance) {
        timeline.examine(number - 1);
        if (timeline.chanceBefore(number) < leastChance) {
            return Optional.empty();
        }
        timeline.examine(number);
        double needed = Math.max(leastChance, timeline.chanceAfter(number) + MARGIN);
        return timeline.chanceBefore(number) < needed
                ? Optional.empty()
                : known.computeIfAbsent(number, this::search)
                        .filter(guess -> guess.chance() >= needed)
                        .map(Guess::move);
    }

    private Optional<Guess> search(int number) {
        Board board = timeline.board(number - 1);
        return Optional.of(timeline.guess(number - 1).move())
                .filter(move -> isOther(number, move))
                .or(() -> runnerUp(number, board))
                .flatMap(move -> tested(board, move));
    }

    private Optional<Cell> runnerUp(int number, Board board) {
        return appraiser.likelyMoves(board).stream()
                .filter(move -> isOther(number, move))
                .limit(RUNNERS_UP)
                .map(move -> new Guess(move, appraiser.chanceAfter(board, move, Look.GLANCE)))
                .max(Comparator.comparingDouble(Guess::chance))
                .map(Guess::move);
    }

    private boolean isOther(int number, Cell move) {
        return !timeline.played(number).equals(Optional.of(move));
    }

    /** The opponent gets a try at a proof against the move, and a search of its own. */
    private Optional<Guess> tested(Board board, Cell move) {
        Board after = board.play(move);
        boolean loses = !after.outcome().isOver()
                && appraiser
                        .prove(after, Look.GLANCE)
                        .filter(proof -> proof.outcome() == Outcome.winFor(after.toMove()))
                        .isPresent();
        return loses
                ? Optional.empty()
                : Optional.of(new Guess(move, appraiser.chanceAfter(board, move, Look.CAREFUL)));
    }
}
