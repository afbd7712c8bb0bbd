package tictactoe.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.coach.Analysis.Option;
import tictactoe.engine.NodeLimit;
import tictactoe.engine.Value;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Makes an {@link Analysis}: it solves every move, or else searches many briefly and the best for longer. */
final class MoveRanking {
    private static final int SHOWN = 5;
    private static final int MAX_CANDIDATES = 12;
    private static final Comparator<Option> BEST_FIRST =
            Comparator.comparingDouble(option -> -option.value().rank());

    private final Analyser analyser;
    private final Board board;
    private final NodeLimit tiny;
    private final NodeLimit small;
    private final NodeLimit medium;
    private final NodeLimit large;

    /** {@code effort} multiplies the limit of every search. */
    MoveRanking(Analyser analyser, Board board, int effort) {
        this.analyser = analyser;
        this.board = board;
        tiny = NodeLimit.TINY.times(effort);
        small = NodeLimit.SMALL.times(effort);
        medium = NodeLimit.MEDIUM.times(effort);
        large = NodeLimit.LARGE.times(effort);
    }

    Analysis analysis() {
        return analyser.solveEveryMove(board, large)
                .map(results -> new Analysis(measured(results), true))
                .orElseGet(() -> new Analysis(bestFew(), false));
    }

    /** Telling how soon can cost far more than telling who wins, so past a total the moves get only a small limit. */
    private List<Option> measured(Map<Cell, Outcome> results) {
        long limit = analyser.nodes() + 2 * large.nodes(board);
        List<Option> options = new ArrayList<>();
        results.forEach((move, result) -> options.add(
                new Option(move, analyser.valueOf(board, move, result, analyser.nodes() < limit ? large : small))));
        options.sort(BEST_FIRST);
        return options;
    }

    private List<Option> bestFew() {
        Analyser.Guess guess = analyser.guess(board, medium);
        Optional<Proof> proof = analyser.prove(board, isLopsided(guess.chance()) ? large : small);
        Stream<Cell> favourites = Stream.concat(proof.map(Proof::move).stream(), Stream.of(guess.move()))
                .filter(move -> board.markCount() > 0 && board.forbidden(move).isEmpty());
        List<Option> options = new ArrayList<>();
        Stream.concat(favourites, analyser.likelyMoves(board).stream())
                .distinct()
                .limit(MAX_CANDIDATES)
                .forEach(move -> options.add(proof.filter(known -> known.move().equals(move) || isLoss(known))
                        .map(known -> proved(move, known.outcome()))
                        .orElseGet(() -> evaluated(move, small))));
        Set<Cell> searchedAgain = new HashSet<>();
        for (int rank = 0; rank < Math.min(SHOWN, options.size()); rank++) {
            options.sort(BEST_FIRST);
            Option option = options.get(rank);
            if (option.value() instanceof Value.Chance && searchedAgain.add(option.move())) {
                options.set(rank, evaluated(option.move(), medium));
                rank = -1;
            }
        }
        return options.stream().limit(SHOWN).toList();
    }

    private boolean isLoss(Proof proof) {
        return proof.outcome() == Outcome.winFor(board.toMove().opponent());
    }

    private Option evaluated(Cell move, NodeLimit limit) {
        Board after = board.play(move);
        if (after.outcome().isOver()) {
            return proved(move, after.outcome());
        }
        double chance = analyser.chanceAfter(board, move, limit);
        return analyser.prove(after, isLopsided(chance) ? limit : tiny)
                .map(proof -> proved(move, proof.outcome()))
                .orElse(new Option(move, new Value.Chance(chance)));
    }

    private Option proved(Cell move, Outcome result) {
        return new Option(move, analyser.valueOf(board, move, result, small));
    }

    /** Whether one side stands so well that a proof is worth seeking. */
    static boolean isLopsided(double chance) {
        return Math.abs(chance - 0.5) > 0.3;
    }
}
