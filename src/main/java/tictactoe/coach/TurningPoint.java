package tictactoe.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.engine.Look;
import tictactoe.rules.Mark;

/** Finds the move with which a side lost the game: the last one at which it still had a choice. */
final class TurningPoint {
    /** How many of the largest drops are searched for a better move. */
    private static final int MOST_DROPS = 4;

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
        return proved().or(this::guessed);
    }

    /** Whether every position in which the loser moved is proved lost. */
    boolean hadNoChoice() {
        return isLost(timeline.moves()) && movesLastFirst().stream().allMatch(number -> isLost(number - 1));
    }

    /** Works back for as long as each move is proved to lose. */
    private Optional<Integer> proved() {
        for (int number : movesLastFirst()) {
            if (!isLost(number) && timeline.chanceAfter(number) < Alternatives.PLAYABLE) {
                timeline.prove(number, Look.DEEP);
            }
            if (!isLost(number)) {
                break;
            }
            if (!isLost(number - 1) && hasBetter(number)) {
                return Optional.of(number);
            }
        }
        return Optional.empty();
    }

    private boolean hasBetter(int number) {
        return timeline.proof(number - 1).isPresent()
                || (timeline.chanceBefore(number) > Alternatives.PLAYABLE / 2
                        && alternatives.playable(number).isPresent());
    }

    /** A side that resigned in a sound position has lost nothing on the board. */
    private Optional<Integer> guessed() {
        if (timeline.standing(timeline.moves()).chanceOf(loser) >= Alternatives.PLAYABLE) {
            return Optional.empty();
        }
        List<Integer> drops = movesLastFirst().stream()
                .filter(number -> !isLost(number - 1))
                .sorted(Comparator.comparingDouble(number -> -lastingDrop(number)))
                .toList();
        return drops.stream()
                .limit(MOST_DROPS)
                .filter(this::hasBetter)
                .findFirst()
                .or(() -> drops.stream()
                        .filter(number -> alternatives.best(number).isPresent())
                        .findFirst());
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
