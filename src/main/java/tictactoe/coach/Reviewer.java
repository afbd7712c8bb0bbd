package tictactoe.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.coach.Review.Fault;
import tictactoe.coach.Review.Finding;
import tictactoe.coach.Review.NoChoice;
import tictactoe.coach.Review.Standing;
import tictactoe.engine.Appraiser;
import tictactoe.engine.Look;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Picks the mistakes from a {@link Timeline}, and spends the effort of a review on the few moves that matter. */
final class Reviewer {
    /** With this chance at a glance, a deep look may prove a win. */
    private static final double PROMISING = 0.75;

    /** A move that costs less has most likely kept such a win. */
    private static final double SMALL_DROP = 0.05;

    /** A move that is not proved wrong is a mistake if it costs this much of the chance. */
    private static final double LARGE_DROP = 0.3;

    private final Appraiser appraiser;
    private final Timeline timeline;
    private final Alternatives alternatives;

    /** Past so many nodes it still tells the turning point, the likeliest missed win, and all that is proved. */
    private final long allowance;

    Reviewer(Appraiser appraiser, Timeline timeline) {
        this.appraiser = appraiser;
        this.timeline = timeline;
        alternatives = new Alternatives(appraiser, timeline);
        long unproved = timeline.standings().stream()
                .filter(standing -> !standing.proved())
                .count();
        allowance = unproved * Look.CAREFUL.nodes(timeline.board(0)) * 2 / 3;
    }

    /** Takes the game's result, which may be a resignation. */
    Review review(Outcome result) {
        Optional<Mark> loser = loser(result);
        Optional<TurningPoint> search = loser.map(mark -> new TurningPoint(timeline, alternatives, mark));
        Optional<Integer> turningPoint = search.flatMap(TurningPoint::find);
        seekMissedWins();

        List<Finding> findings = new ArrayList<>();
        for (int number : highestFirst(timeline::drop)) {
            boolean turns = turningPoint.equals(Optional.of(number));
            better(number, turns).ifPresent(better -> findings.add(finding(number, better, turns)));
        }
        findings.sort(Comparator.comparingInt(Finding::number));
        NoChoice noChoice = loser.isPresent() && turningPoint.isEmpty()
                ? new NoChoice(loser.get(), search.orElseThrow().wasAlwaysLost())
                : null;
        return new Review(timeline.standings(), List.copyOf(findings), noChoice);
    }

    /** The side that has lost, is proved to lose, or has resigned where it stood badly. */
    private Optional<Mark> loser(Outcome result) {
        Standing end = timeline.standing(timeline.moves());
        return Stream.of(Mark.values())
                .filter(mark -> result.isOver()
                        ? result == Outcome.winFor(mark.opponent()) && end.chanceOf(mark) < Alternatives.PLAYABLE
                        : end.isWonBy(mark.opponent()))
                .findFirst();
    }

    /** Looks as hard as a hint does wherever a side stood very well and then let it slip, the surest first. */
    private void seekMissedWins() {
        boolean first = true;
        for (int number : highestFirst(timeline::chanceBefore)) {
            if (mayHaveMissedAWin(number) && (first || appraiser.nodes() < allowance)) {
                first = false;
                if (timeline.settle(number - 1)) {
                    timeline.examine(number);
                }
            }
        }
    }

    private boolean mayHaveMissedAWin(int number) {
        return !timeline.isProved(number - 1)
                && timeline.chanceBefore(number) >= PROMISING
                && timeline.drop(number) > SMALL_DROP;
    }

    private List<Integer> highestFirst(IntToDoubleFunction measure) {
        return IntStream.rangeClosed(1, timeline.moves())
                .boxed()
                .sorted(Comparator.comparingDouble(number -> -measure.applyAsDouble(number)))
                .toList();
    }

    /** What to play instead, if the move was a mistake. */
    private Optional<Advice> better(int number, boolean turningPoint) {
        if (timeline.isProved(number - 1)) {
            return turningPoint || gaveUpAProof(number) ? provedAdvice(number - 1) : Optional.empty();
        }
        if (!turningPoint && !isLargeDrop(number)) {
            return Optional.empty();
        }
        return alternatives
                .better(number, turningPoint ? 0 : Alternatives.PLAYABLE)
                .filter(move -> turningPoint || timeline.drop(number) >= Alternatives.PLAYABLE)
                .map(move -> Advice.guess(timeline.board(number - 1), move));
    }

    private boolean isLargeDrop(int number) {
        return appraiser.nodes() < allowance
                && timeline.drop(number) >= (isLostAfter(number) ? Alternatives.PLAYABLE : LARGE_DROP);
    }

    /** A move after which a win still looks certain has most likely kept it, and is not blamed. */
    private boolean gaveUpAProof(int number) {
        return timeline.isProved(number)
                ? timeline.drop(number) > 0
                : timeline.chanceBefore(number) == 1
                        && timeline.drop(number) > SMALL_DROP
                        && !timeline.followedTheProof(number);
    }

    private boolean isLostAfter(int number) {
        return timeline.standing(number).isWonBy(timeline.mover(number).opponent());
    }

    private Finding finding(int number, Advice better, boolean turningPoint) {
        Advice punishment = isLostAfter(number) ? provedAdvice(number).orElse(null) : null;
        return new Finding(
                timeline.game(number),
                fault(number),
                better,
                punishment,
                timeline.chanceBefore(number),
                timeline.chanceAfter(number),
                turningPoint);
    }

    private Fault fault(int number) {
        Standing before = timeline.standing(number - 1);
        boolean wasWon = before.isWonBy(timeline.mover(number));
        if (isLostAfter(number)) {
            return wasWon ? Fault.THREW_A_WIN_FOR_A_LOSS : before.proved() ? Fault.THREW_A_DRAW : Fault.ALLOWED_A_WIN;
        }
        if (wasWon) {
            return timeline.isProved(number) ? Fault.THREW_A_WIN_FOR_A_DRAW : Fault.LEFT_A_PROVED_WIN;
        }
        return Fault.LOST_GROUND;
    }

    private Optional<Advice> provedAdvice(int position) {
        Board board = timeline.board(position);
        return timeline.proof(position).map(proof -> Advice.of(board, appraiser.choose(board, proof)));
    }
}
