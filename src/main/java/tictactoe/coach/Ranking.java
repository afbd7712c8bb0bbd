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
import tictactoe.engine.Appraiser;
import tictactoe.engine.Look;
import tictactoe.engine.Value;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Makes an {@link Analysis}: it solves every move, or else glances at many and looks again at the best. */
final class Ranking {
    private static final int SHOWN = 5;
    private static final int GLANCED_AT = 12;
    private static final Comparator<Option> BEST_FIRST =
            Comparator.comparingDouble(option -> -option.value().rank());

    private final Appraiser appraiser;
    private final Board board;

    Ranking(Appraiser appraiser, Board board) {
        this.appraiser = appraiser;
        this.board = board;
    }

    Analysis analysis() {
        return appraiser
                .solveEveryMove(board)
                .map(results -> new Analysis(measured(results), true))
                .orElseGet(() -> new Analysis(bestFew(), false));
    }

    /** Telling how soon can cost far more than telling who wins, so only a glance is left once the effort is spent. */
    private List<Option> measured(Map<Cell, Outcome> results) {
        long limit = appraiser.nodes() + 2 * Look.DEEP.nodes(board);
        List<Option> options = new ArrayList<>();
        results.forEach((move, result) -> options.add(new Option(
                move, appraiser.valueOf(board, move, result, appraiser.nodes() < limit ? Look.DEEP : Look.GLANCE))));
        options.sort(BEST_FIRST);
        return options;
    }

    private List<Option> bestFew() {
        Appraiser.Guess guess = appraiser.guess(board, Look.CAREFUL);
        Optional<Proof> proof = appraiser.prove(board, isLopsided(guess.chance()) ? Look.DEEP : Look.GLANCE);
        Stream<Cell> favourites = Stream.concat(proof.map(Proof::move).stream(), Stream.of(guess.move()))
                .filter(move -> board.markCount() > 0 && board.forbidden(move).isEmpty());
        List<Option> options = new ArrayList<>();
        Stream.concat(favourites, appraiser.likelyMoves(board).stream())
                .distinct()
                .limit(GLANCED_AT)
                .forEach(move -> options.add(proof.filter(known -> known.move().equals(move) || isLoss(known))
                        .map(known -> proved(move, known.outcome()))
                        .orElseGet(() -> appraised(move, Look.GLANCE))));
        Set<Cell> lookedAgain = new HashSet<>();
        for (int rank = 0; rank < Math.min(SHOWN, options.size()); rank++) {
            options.sort(BEST_FIRST);
            Option option = options.get(rank);
            if (option.value() instanceof Value.Chance && lookedAgain.add(option.move())) {
                options.set(rank, appraised(option.move(), Look.CAREFUL));
                rank = -1;
            }
        }
        return options.stream().limit(SHOWN).toList();
    }

    private boolean isLoss(Proof proof) {
        return proof.outcome() == Outcome.winFor(board.toMove().opponent());
    }

    private Option appraised(Cell move, Look look) {
        Board after = board.play(move);
        if (after.outcome().isOver()) {
            return proved(move, after.outcome());
        }
        double chance = appraiser.chanceAfter(board, move, look);
        return appraiser
                .prove(after, isLopsided(chance) ? look : Look.PEEK)
                .map(proof -> proved(move, proof.outcome()))
                .orElse(new Option(move, new Value.Chance(chance)));
    }

    private Option proved(Cell move, Outcome result) {
        return new Option(move, appraiser.valueOf(board, move, result, Look.GLANCE));
    }

    /** Whether one side stands so well that a proof is worth seeking. */
    static boolean isLopsided(double chance) {
        return Math.abs(chance - 0.5) > 0.3;
    }
}
