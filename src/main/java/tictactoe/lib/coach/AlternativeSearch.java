package tictactoe.lib.coach;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.lib.coach.Analyser.Guess;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Looks for a move to suggest where none is proved, and checks it with a search of the position after it. */
final class AlternativeSearch {
    /** Below this chance, a longer search too often proves that the move loses. */
    static final double PLAYABLE = 0.2;

    /** Chances that are closer than this cannot be told apart. */
    private static final double MARGIN = 0.03;

    private static final int RUNNERS_UP = 4;

    private final Analyser analyser;
    private final GameAnalysis analysis;
    private final Map<Integer, Optional<Guess>> known = new HashMap<>();

    AlternativeSearch(Analyser analyser, GameAnalysis analysis) {
        this.analyser = analyser;
        this.analysis = analysis;
    }

    /** A move in place of move N that is better than the one played, and leaves at least the given chance. */
    Optional<Cell> better(int number, double leastChance) {
        analysis.searchDeeper(number - 1);
        if (analysis.chanceBefore(number) < leastChance) {
            return Optional.empty();
        }
        analysis.searchDeeper(number);
        double needed = Math.max(leastChance, analysis.chanceAfter(number) + MARGIN);
        return analysis.chanceBefore(number) < needed
                ? Optional.empty()
                : known.computeIfAbsent(number, this::search)
                        .filter(guess -> guess.chance() >= needed)
                        .map(Guess::move);
    }

    /** The most promising move in place of move N that is not proved to lose, even if it looks no better. */
    Optional<Cell> anyOther(int number) {
        Board board = analysis.board(number - 1);
        return known.computeIfAbsent(number, this::search)
                .or(() -> analyser.likelyMoves(board).stream()
                        .filter(move -> isOther(number, move))
                        .limit(MoveRanking.MAX_CANDIDATES)
                        .map(move -> tested(board, move))
                        .filter(Optional::isPresent)
                        .findFirst()
                        .flatMap(guess -> guess))
                .map(Guess::move);
    }

    private Optional<Guess> search(int number) {
        Board board = analysis.board(number - 1);
        return Optional.of(analysis.guess(number - 1).move())
                .filter(move -> isOther(number, move))
                .or(() -> runnerUp(number, board))
                .flatMap(move -> tested(board, move));
    }

    private Optional<Cell> runnerUp(int number, Board board) {
        return analyser.likelyMoves(board).stream()
                .filter(move -> isOther(number, move))
                .limit(RUNNERS_UP)
                .map(move -> new Guess(move, analyser.chanceAfter(board, move, NodeLimit.SMALL)))
                .max(Comparator.comparingDouble(Guess::chance))
                .map(Guess::move);
    }

    private boolean isOther(int number, Cell move) {
        return !analysis.played(number).equals(move);
    }

    /** The move with the chance that a search after it gives; empty if it is proved to lose. */
    private Optional<Guess> tested(Board board, Cell move) {
        Board after = board.after(move);
        boolean loses = after.outcome().isOver()
                ? after.outcome() == Outcome.winFor(after.toMove())
                : analyser.prove(after, NodeLimit.SMALL)
                        .filter(proof -> proof.outcome() == Outcome.winFor(after.toMove()))
                        .isPresent();
        return loses
                ? Optional.empty()
                : Optional.of(new Guess(move, analyser.chanceAfter(board, move, NodeLimit.MEDIUM)));
    }
}
