package tictactoe.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.rules.Mark;

/** Finds the move with which a side lost the game: the last one at which it still had a choice. */
final class TurningPoint {
    /** How many of the largest drops are searched for a better move. */
    private static final int MOST_DROPS = 3;

    private final Timeline timeline;
    private final Alternatives alternatives;
    private final Mark loser;

    TurningPoint(Timeline timeline, Alternatives alternatives, Mark loser) {
        this.timeline = timeline;
        this.alternatives = alternatives;
        this.loser = loser;
    }

    /** The number of the move; empty if the coach knows nothing better at any of them. */
    Optional<Integer> find() {
        return proved().or(this::largestDrop).or(this::firstSlip);
    }

    /** Whether every position in which the loser moved is proved lost. */
    boolean wasAlwaysLost() {
        return movesLastFirst().stream().allMatch(number -> timeline.settle(number - 1) && isLost(number - 1));
    }

    /** Works back to the last move that had a better one beside it, and tries to prove that it loses. */
    private Optional<Integer> proved() {
        return movesLastFirst().stream()
                .takeWhile(number -> timeline.chanceAfter(number) < Alternatives.PLAYABLE)
                .filter(this::hasBetter)
                .findFirst()
                .filter(number -> timeline.settle(number) && isLost(number));
    }

    private Optional<Integer> largestDrop() {
        return movesLastFirst().stream()
                .filter(this::mayHaveAChoice)
                .sorted(Comparator.comparingDouble(number -> -lastingDrop(number)))
                .limit(MOST_DROPS)
                .filter(this::hasBetter)
                .findFirst();
    }

    /** For a side that never stood well, or sank by degrees: the earlier the move, the less is lost already. */
    private Optional<Integer> firstSlip() {
        return movesLastFirst().stream()
                .sorted()
                .filter(number -> !timeline.isProved(number - 1) && timeline.drop(number) > 0)
                .filter(number -> alternatives.better(number, 0).isPresent())
                .findFirst();
    }

    private boolean mayHaveAChoice(int number) {
        return timeline.chanceBefore(number) > Alternatives.PLAYABLE / 2;
    }

    private boolean hasBetter(int number) {
        return timeline.isProved(number - 1)
                ? timeline.drop(number) > 0 && !timeline.followedTheProof(number)
                : mayHaveAChoice(number)
                        && alternatives.better(number, Alternatives.PLAYABLE).isPresent();
    }

    /** How much of its chance the loser gave up with a move, and never had again. */
    private double lastingDrop(int number) {
        return timeline.chanceBefore(number)
                - IntStream.rangeClosed(number, timeline.moves())
                        .mapToDouble(later -> timeline.standing(later).chanceOf(loser))
                        .max()
                        .orElseThrow();
    }

    private boolean isLost(int position) {
        return timeline.standing(position).isWonBy(loser.opponent());
    }

    private List<Integer> movesLastFirst() {
        return IntStream.iterate(timeline.moves(), number -> number > 0, number -> number - 1)
                .filter(number -> timeline.mover(number) == loser)
                .boxed()
                .toList();
    }
}
