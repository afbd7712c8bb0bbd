package tictactoe.lib.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tictactoe.lib.coach.Review.Why;
import tictactoe.rules.Mark;

/** Finds the move with which a side lost the game: the last one at which it still had a choice. */
final class TurningPoint {
    /** How many of the largest drops are searched for a better move. */
    private static final int MAX_DROPS = 3;

    private static final double EVEN = 0.45;

    /** Less than this would not show in whole percent. */
    private static final double LEAST_DROP = 0.01;

    private final GameAnalysis analysis;
    private final AlternativeSearch alternatives;
    private final Mark loser;
    private final int laidOut;

    /** The first {@code laidOut} moves were nobody's. */
    TurningPoint(GameAnalysis analysis, AlternativeSearch alternatives, Mark loser, int laidOut) {
        this.analysis = analysis;
        this.alternatives = alternatives;
        this.loser = loser;
        this.laidOut = laidOut;
    }

    /** The number of a move that had a playable one beside it. */
    Optional<Integer> clear() {
        return confirmed(() -> proved().or(this::largestDrop).or(this::lastProvedLoss));
    }

    /** As {@link #clear}, or else the best guess. Empty if the coach knows no other move at any of them. */
    Optional<Integer> any() {
        // A twist's estimates are too rough to blame an early move. Elsewhere a late one was often lost already.
        boolean isRough = analysis.board(0).rule().isTwist();
        return confirmed(() -> clear().or(() ->
                        isRough ? lastChance().or(this::firstDrop) : firstDrop().or(this::lastChance))
                .or(this::anyDrop));
    }

    /** On a small board a proof may show that the position was lost already, and then the search begins again. */
    private Optional<Integer> confirmed(Supplier<Optional<Integer>> search) {
        Optional<Integer> found = search.get();
        while (found.isPresent() && isRefuted(found.get())) {
            found = search.get();
        }
        return found;
    }

    private boolean isRefuted(int number) {
        analysis.tryToSettle(number);
        return analysis.isProved(number - 1) && !hasBetter(number);
    }

    /** For when there is not {@link #any}. */
    Why whyNone() {
        int end = analysis.moves();
        if (analysis.tryToProve(end)
                ? !isLost(end)
                : analysis.standing(end).chanceOf(loser) >= AlternativeSearch.PLAYABLE) {
            return Why.RESIGNED_EARLY;
        }
        if (laidOut > 0) {
            // Each player had a choice in the opening: of the stones, or of the side.
            return Why.NO_BETTER_MOVE;
        }
        if (isLost(end)
                && movesLastFirst().stream()
                        .allMatch(number -> analysis.tryToProve(number - 1) && isLost(number - 1))) {
            return Why.ALWAYS_LOST;
        }
        return movesLastFirst().stream().anyMatch(this::mayHaveAChoice) ? Why.NO_BETTER_MOVE : Why.NEVER_STOOD_WELL;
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
                .filter(this::leavesItBehind)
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

    /** Where estimates are too rough to show a better move: the one from which the loss is proved, if there was hope. */
    private Optional<Integer> lastChance() {
        return movesLastFirst().stream()
                .takeWhile(this::isLost)
                .filter(this::mayHaveAChoice)
                .filter(number -> analysis.tryHardToProve(number - 1)
                        ? hasBetter(number)
                        : alternatives.anyOther(number).isPresent())
                .findFirst();
    }

    /** For a side that never stood well, or lost ground slowly: the earlier the move, the less is lost already. */
    private Optional<Integer> firstDrop() {
        return movesLastFirst().stream()
                .sorted()
                .filter(number -> !analysis.isProved(number - 1) && analysis.drop(number) > 0)
                .filter(this::leavesItBehind)
                .filter(number -> alternatives.better(number, 0).isPresent())
                .findFirst();
    }

    /** For a side that had chances: the move that cost most, although no other looks clearly better. */
    private Optional<Integer> anyDrop() {
        return movesLastFirst().stream()
                .filter(number -> mayHaveAChoice(number) && analysis.drop(number) >= LEAST_DROP)
                .sorted(Comparator.comparing((Integer number) -> !leavesItBehind(number))
                        .thenComparingDouble(number -> -lastingDrop(number)))
                .filter(number -> analysis.isProved(number - 1)
                        ? hasBetter(number)
                        : alternatives.anyOther(number).isPresent())
                .findFirst();
    }

    /** A game that is still even after a move has not turned there. */
    private boolean leavesItBehind(int number) {
        return analysis.chanceAfter(number) < EVEN;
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
        return IntStream.iterate(analysis.moves(), number -> number > laidOut, number -> number - 1)
                .filter(number -> analysis.mover(number) == loser)
                .boxed()
                .toList();
    }
}
