package tictactoe.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.rules.Mark;

/** Finds the move with which a side lost the game: the last one at which it still had a choice. */
final class TurningPoint {
    /** How many of the largest drops are searched for a better move. */
    private static final int MAX_DROPS = 3;

    private final GameAnalysis analysis;
    private final AlternativeSearch alternatives;
    private final Mark loser;

    TurningPoint(GameAnalysis analysis, AlternativeSearch alternatives, Mark loser) {
        this.analysis = analysis;
        this.alternatives = alternatives;
        this.loser = loser;
    }

    /** The number of the move; empty if the coach knows nothing better at any of them. */
    Optional<Integer> find() {
        return proved().or(this::largestDrop).or(this::lastProvedLoss).or(this::firstDrop);
    }

    /** Whether every position in which the loser moved is proved lost. */
    boolean wasAlwaysLost() {
        return movesLastFirst().stream().allMatch(number -> analysis.tryToProve(number - 1) && isLost(number - 1));
    }

    /** Works back to the last move that had a better one beside it, and tries to prove that it loses. */
    private Optional<Integer> proved() {
        return movesLastFirst().stream()
                .takeWhile(number -> analysis.chanceAfter(number) < AlternativeSearch.PLAYABLE)
                .filter(this::hasBetter)
                .findFirst()
                .filter(number -> analysis.tryToProve(number) && isLost(number));
    }

    private Optional<Integer> largestDrop() {
        return movesLastFirst().stream()
                .filter(this::mayHaveAChoice)
                .sorted(Comparator.comparingDouble(number -> -lastingDrop(number)))
                .limit(MAX_DROPS)
                .filter(this::hasBetter)
                .findFirst();
    }

    /** For a side that resigned although its opponent had let a forced win slip. */
    private Optional<Integer> lastProvedLoss() {
        return movesLastFirst().stream()
                .filter(this::isLost)
                .filter(this::hasBetter)
                .findFirst();
    }

    /** For a side that never stood well, or lost ground slowly: the earlier the move, the less is lost already. */
    private Optional<Integer> firstDrop() {
        return movesLastFirst().stream()
                .sorted()
                .filter(number -> !analysis.isProved(number - 1) && analysis.drop(number) > 0)
                .filter(number -> alternatives.better(number, 0).isPresent())
                .findFirst();
    }

    private boolean mayHaveAChoice(int number) {
        return analysis.chanceBefore(number) > AlternativeSearch.PLAYABLE / 2;
    }

    private boolean hasBetter(int number) {
        return analysis.isProved(number - 1)
                ? analysis.drop(number) > 0 && !analysis.followedTheProof(number)
                : mayHaveAChoice(number)
                        && alternatives
                                .better(number, AlternativeSearch.PLAYABLE)
                                .isPresent();
    }

    /** How much of its chance the loser gave up with a move, and never had again. */
    private double lastingDrop(int number) {
        return analysis.chanceBefore(number)
                - IntStream.rangeClosed(number, analysis.moves())
                        .mapToDouble(later -> analysis.standing(later).chanceOf(loser))
                        .max()
                        .orElseThrow();
    }

    private boolean isLost(int position) {
        return analysis.standing(position).isWonBy(loser.opponent());
    }

    private List<Integer> movesLastFirst() {
        return IntStream.iterate(analysis.moves(), number -> number > 0, number -> number - 1)
                .filter(number -> analysis.mover(number) == loser)
                .boxed()
                .toList();
    }
}
