package tictactoe.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import tictactoe.coach.Review.Fault;
import tictactoe.coach.Review.Finding;
import tictactoe.coach.Review.Standing;
import tictactoe.engine.Appraiser;
import tictactoe.engine.Look;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;

/** Picks the mistakes from a {@link Timeline}, and spends the effort of a review on the few moves that matter. */
final class Reviewer {
    /** With this chance at a glance, a deep look may prove a win. */
    private static final double PROMISING = 0.75;
    /** A move that is not proved wrong is a mistake if it costs this much of the chance. */
    private static final double LARGE_DROP = 0.3;

    private final Appraiser appraiser;
    private final Timeline timeline;
    private final Alternatives alternatives;
    /** Once so many nodes are spent, only what is proved already and the turning point are still told. */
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

    Review review() {
        seekMissedWins();
        Optional<TurningPoint> loss = timeline.loser().map(loser -> new TurningPoint(timeline, alternatives, loser));
        int turningPoint = loss.flatMap(TurningPoint::find).orElse(0);
        List<Finding> findings = new ArrayList<>();
        for (int number : largestFirst(number -> true, this::drop)) {
            better(number, number == turningPoint)
                    .ifPresent(better -> findings.add(finding(number, better, number == turningPoint)));
        }
        findings.sort(Comparator.comparingInt(Finding::number));
        Mark withoutChoice = loss.filter(TurningPoint::hadNoChoice)
                .flatMap(none -> timeline.loser())
                .orElse(null);
        return new Review(timeline.standings(), List.copyOf(findings), withoutChoice);
    }

    /** Looks as hard as a hint does wherever a side stood very well and then let it slip. */
    private void seekMissedWins() {
        for (int number : largestFirst(this::mayHaveMissedAWin, this::drop)) {
            if (appraiser.nodes() < allowance && timeline.prove(number - 1, Look.DEEP)) {
                timeline.prove(number, Ranking.isLopsided(timeline.chanceAfter(number)) ? Look.DEEP : Look.PEEK);
            }
        }
    }

    private boolean mayHaveMissedAWin(int number) {
        return timeline.chanceBefore(number) >= PROMISING
                && !timeline.standing(number - 1).proved()
                && drop(number) > 0.05;
    }

    private double drop(int number) {
        return timeline.chanceBefore(number) - timeline.chanceAfter(number);
    }

    private List<Integer> largestFirst(IntPredicate which, IntToDoubleFunction size) {
        return IntStream.rangeClosed(1, timeline.moves())
                .filter(which)
                .boxed()
                .sorted(Comparator.comparingDouble(number -> -size.applyAsDouble(number)))
                .toList();
    }

    /** What to play instead, if the move was a mistake. */
    private Optional<Advice> better(int number, boolean turningPoint) {
        Board board = timeline.board(number - 1);
        if (timeline.standing(number - 1).proved()) {
            return turningPoint || gaveUpAProof(number)
                    ? provedAdvice(number - 1)
                            .filter(advice -> !timeline.played(number).equals(Optional.of(advice.move())))
                    : Optional.empty();
        }
        if (turningPoint) {
            return alternatives.best(number).map(guess -> Advice.guess(board, guess.move()));
        }
        boolean suspect = drop(number) >= (isLostAfter(number) ? Alternatives.PLAYABLE : LARGE_DROP);
        return suspect && appraiser.nodes() < allowance
                ? alternatives.playable(number).map(move -> Advice.guess(board, move))
                : Optional.empty();
    }

    /** A move after which a win only looks certain has most likely kept it, and is not blamed. */
    private boolean gaveUpAProof(int number) {
        return timeline.standing(number).proved()
                ? drop(number) > 0
                : timeline.chanceBefore(number) == 1 && timeline.chanceAfter(number) < Appraiser.SUREST - 0.01;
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
            return timeline.standing(number).proved() ? Fault.THREW_A_WIN_FOR_A_DRAW : Fault.LEFT_A_PROVED_WIN;
        }
        return Fault.LOST_GROUND;
    }

    private Optional<Advice> provedAdvice(int position) {
        Board board = timeline.board(position);
        return timeline.proof(position).map(proof -> Advice.of(board, appraiser.choose(board, proof)));
    }
}
