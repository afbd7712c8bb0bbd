package tictactoe.lib.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.lib.coach.Review.Fault;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.lib.coach.Review.NoTurningPoint;
import tictactoe.lib.coach.Review.Standing;
import tictactoe.lib.coach.Review.Why;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Picks the mistakes from a {@link GameAnalysis}, and spends the nodes of a review on the few moves that matter. */
final class Reviewer {
    /** With this chance after a short search, a long one may prove a win. */
    private static final double PROMISING = 0.75;

    /** A move that costs less has most likely kept such a win. */
    private static final double SMALL_DROP = 0.05;

    /** A move that is not proved wrong is a mistake if it costs this much of the chance. */
    private static final double LARGE_DROP = 0.3;

    private final Analyser analyser;
    private final GameAnalysis analysis;
    private final Opening opening;
    private final AlternativeSearch alternatives;

    /** Past this many nodes it reports only the turning point, the likeliest missed win, and all that is proved. */
    private final long nodeLimit;

    Reviewer(Analyser analyser, GameAnalysis analysis, Opening opening) {
        this.analyser = analyser;
        this.analysis = analysis;
        this.opening = opening;
        alternatives = new AlternativeSearch(analyser, analysis);
        long unproved = analysis.standings().stream()
                .filter(standing -> !standing.proved())
                .count();
        nodeLimit = unproved * NodeLimit.MEDIUM.nodes(analysis.board(0)) * 2 / 3;
    }

    /** Takes the game's result, which may be a resignation. */
    Review review(Outcome result) {
        if (result != analysis.board(analysis.moves()).outcome()) {
            // Who resigned may have faced a forced win that only this search finds.
            seekMissedWins();
        }
        Optional<Mark> loser = loser(result);
        Optional<TurningPoint> search =
                loser.map(mark -> new TurningPoint(analysis, alternatives, mark, opening.stones()));
        search.ifPresent(TurningPoint::clear);
        seekMissedWins();

        // What that has proved may move the turning point.
        Optional<Integer> clear = search.flatMap(TurningPoint::clear);
        Optional<Finding> inOpening = loser.filter(mark -> clear.isEmpty())
                .flatMap(mark -> new OpeningReview(analysis, opening, mark).turningPoint());
        Optional<Integer> turningPoint = inOpening.isPresent() ? Optional.empty() : search.flatMap(TurningPoint::any);

        List<Finding> findings = new ArrayList<>(inOpening.stream().toList());
        for (int number : highestFirst(analysis::drop)) {
            boolean turns = turningPoint.equals(Optional.of(number));
            if (findings.stream().noneMatch(finding -> finding.number() == number)) {
                better(number, turns).ifPresent(better -> findings.add(finding(number, better, turns)));
            }
        }
        findings.sort(Comparator.comparingInt(Finding::number));
        NoTurningPoint none = findings.stream().anyMatch(Finding::turningPoint)
                ? null
                : result.winner()
                        .map(Mark::opponent)
                        .or(() -> loser)
                        .map(mark -> new NoTurningPoint(
                                mark, search.map(TurningPoint::whyNone).orElse(Why.RESIGNED_EARLY)))
                        .orElse(null);
        return new Review(analysis.standings(), List.copyOf(findings), none);
    }

    /** The side that has lost, is proved to lose, or has resigned where it stood badly or had faced a forced win. */
    private Optional<Mark> loser(Outcome result) {
        Standing end = analysis.standing(analysis.moves());
        return Stream.of(Mark.values())
                .filter(mark -> result.isOver()
                        ? result == Outcome.winFor(mark.opponent())
                                && (end.chanceOf(mark) < AlternativeSearch.PLAYABLE || wasEverLost(mark))
                        : end.isWonBy(mark.opponent()))
                .findFirst();
    }

    private boolean wasEverLost(Mark mark) {
        return analysis.standings().stream()
                .skip(opening.stones())
                .anyMatch(standing -> standing.isWonBy(mark.opponent()));
    }

    /** Seeks a proof with a hint's limit wherever a side's high chance fell, the highest chance first. */
    private void seekMissedWins() {
        boolean first = true;
        for (int number : highestFirst(analysis::chanceBefore)) {
            if (mayHaveMissedAWin(number) && (first || analyser.nodes() < nodeLimit)) {
                first = false;
                if (analysis.tryToProve(number - 1)) {
                    analysis.searchDeeper(number);
                }
            }
        }
    }

    private boolean mayHaveMissedAWin(int number) {
        return !analysis.isProved(number - 1)
                && analysis.chanceBefore(number) >= PROMISING
                && analysis.drop(number) > SMALL_DROP;
    }

    private List<Integer> highestFirst(IntToDoubleFunction measure) {
        return IntStream.rangeClosed(opening.stones() + 1, analysis.moves())
                .boxed()
                .sorted(Comparator.comparingDouble(number -> -measure.applyAsDouble(number)))
                .toList();
    }

    /** What to play instead, if the move was a mistake. */
    private Optional<Advice> better(int number, boolean turningPoint) {
        if (analysis.isProved(number - 1)) {
            return turningPoint || gaveUpAProof(number)
                    ? provedAdvice(number - 1).filter(advice -> !advice.move().equals(analysis.played(number)))
                    : Optional.empty();
        }
        if (!turningPoint && !isLargeDrop(number)) {
            return Optional.empty();
        }
        return alternatives
                .better(number, turningPoint ? 0 : AlternativeSearch.PLAYABLE)
                .or(() -> turningPoint ? alternatives.anyOther(number) : Optional.empty())
                .filter(move -> turningPoint || analysis.drop(number) >= AlternativeSearch.PLAYABLE)
                .map(move -> Advice.guess(analysis.board(number - 1), move));
    }

    private boolean isLargeDrop(int number) {
        return analyser.nodes() < nodeLimit
                && analysis.drop(number) >= (isLostAfter(number) ? AlternativeSearch.PLAYABLE : LARGE_DROP);
    }

    /** A move after which a win still looks certain has most likely kept it, and is not blamed. */
    private boolean gaveUpAProof(int number) {
        return analysis.isProved(number)
                ? analysis.drop(number) > 0
                : analysis.chanceBefore(number) == 1
                        && analysis.drop(number) > SMALL_DROP
                        && !analysis.followedTheProof(number);
    }

    private boolean isLostAfter(int number) {
        return analysis.standing(number).isWonBy(analysis.mover(number).opponent());
    }

    private Finding finding(int number, Advice better, boolean turningPoint) {
        Advice punishment = isLostAfter(number) ? provedAdvice(number).orElse(null) : null;
        return new Finding(
                analysis.game(number),
                analysis.mover(number),
                fault(number),
                better,
                punishment,
                analysis.chanceBefore(number),
                analysis.chanceAfter(number),
                turningPoint);
    }

    private Fault fault(int number) {
        Standing before = analysis.standing(number - 1);
        boolean wasWon = before.isWonBy(analysis.mover(number));
        if (isLostAfter(number)) {
            return wasWon ? Fault.THREW_A_WIN_FOR_A_LOSS : before.proved() ? Fault.THREW_A_DRAW : Fault.ALLOWED_A_WIN;
        }
        if (wasWon) {
            return analysis.isProved(number) ? Fault.THREW_A_WIN_FOR_A_DRAW : Fault.LEFT_A_PROVED_WIN;
        }
        return Fault.LOST_GROUND;
    }

    /** A long win has many lengths, so it is told as a hint would tell it, where a hint finds it. */
    private Optional<Advice> provedAdvice(int position) {
        Board board = analysis.board(position);
        return analysis.proof(position).map(proof -> {
            boolean longWin = !analyser.isSmall(board) && proof.outcome() == Outcome.winFor(board.toMove());
            Optional<Advice> hint = longWin ? Analyser.of(board).provedAdvice(board, 1) : Optional.empty();
            return hint.orElseGet(() -> analyser.advise(board, proof, NodeLimit.ADVICE));
        });
    }
}
