package tictactoe.lib.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.coach.Analysis.Option;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.lib.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Makes an {@link Analysis}: it solves every move, or else searches many briefly and the best for longer. */
final class MoveRanking {
    private static final int SHOWN = 5;
    static final int MAX_CANDIDATES = 12;
    private static final Comparator<Option> BEST_FIRST =
            Comparator.comparingDouble(option -> -option.value().rank());

    private final Analyser analyser;
    private final Board board;
    private final int effort;
    private final NodeLimit tiny;
    private final NodeLimit small;
    private final NodeLimit medium;
    private final NodeLimit large;

    /** {@code effort} multiplies the limit of every search. */
    MoveRanking(Analyser analyser, Board board, int effort) {
        this.analyser = analyser;
        this.board = board;
        this.effort = effort;
        tiny = NodeLimit.TINY.times(effort);
        small = NodeLimit.SMALL.times(effort);
        medium = NodeLimit.MEDIUM.times(effort);
        large = NodeLimit.LARGE.times(effort);
    }

    Analysis analysis() {
        Advice hint = analyser.provedAdvice(board, effort).orElse(null);
        Optional<Map<Cell, Outcome>> results = hint == null ? Optional.empty() : analyser.solveEveryMove(board, large);
        List<Option> options = new ArrayList<>(results.map(this::measured).orElseGet(() -> bestFew(hint)));
        // Bounds cannot rank wins or losses, so the hint's move comes first.
        if (hint != null && hint.win() != null && !hint.win().shortest()) {
            options.removeIf(option -> option.move().equals(hint.move()));
            options.add(0, new Option(hint.move(), hint.win()));
        } else if (hint != null && options.get(0).value() instanceof Value.Loss loss && !loss.shortest()) {
            options.sort(Comparator.comparing(option -> !option.move().equals(hint.move())));
        }
        return new Analysis(
                results.isPresent() ? options : options.stream().limit(SHOWN).toList(), results.isPresent());
    }

    /** Telling how soon can cost far more than telling who wins, so past a total the moves get only a small limit. */
    private List<Option> measured(Map<Cell, Outcome> results) {
        long limit = analyser.nodes() + 2 * large.nodes(board);
        List<Option> options = new ArrayList<>();
        results.forEach((move, result) -> options.add(
                new Option(move, analyser.valueOf(board, move, result, analyser.nodes() < limit ? large : small))));
        options.sort(BEST_FIRST);
        // A pass is worth listing only where it does better than every cell.
        options.subList(1, options.size()).removeIf(option -> option.move().isPass());
        return options;
    }

    private List<Option> bestFew(@Nullable Advice hint) {
        Cell favourite = hint == null ? analyser.guess(board, medium).move() : hint.move();
        Outcome result = hint == null ? null : hint.proved();
        // A win that a hint has not found is left to the next analysis, which may search for longer than a hint.
        boolean mayWin = effort > 1 || result == Outcome.winFor(board.toMove());
        List<Option> options = new ArrayList<>();
        Stream.concat(
                        Stream.of(favourite)
                                .filter(move -> board.markCount() > 0
                                        && board.forbidden(move).isEmpty()),
                        analyser.likelyMoves(board).stream())
                .distinct()
                .limit(MAX_CANDIDATES)
                .forEach(move -> options.add(
                        result != null
                                        && (move.equals(favourite)
                                                || result
                                                        == Outcome.winFor(
                                                                board.toMove().opponent()))
                                ? proved(move, result)
                                : evaluated(move, small, mayWin)));
        Set<Cell> searchedAgain = new HashSet<>();
        for (int rank = 0; rank < Math.min(SHOWN, options.size()); rank++) {
            options.sort(BEST_FIRST);
            Option option = options.get(rank);
            if (option.value() instanceof Value.Chance && searchedAgain.add(option.move())) {
                options.set(rank, evaluated(option.move(), medium, mayWin));
                rank = -1;
            }
        }
        return options;
    }

    private Option evaluated(Cell move, NodeLimit limit, boolean mayWin) {
        Board after = board.after(move);
        if (after.outcome().isOver()) {
            return proved(move, after.outcome());
        }
        double chance = analyser.chanceAfter(board, move, limit);
        return analyser.prove(after, Analyser.isLopsided(chance) ? limit : tiny)
                .filter(proof -> mayWin || proof.outcome() != Outcome.winFor(board.toMove()))
                .map(proof -> proved(move, proof.outcome()))
                .orElse(new Option(move, new Value.Chance(chance)));
    }

    private Option proved(Cell move, Outcome result) {
        return new Option(move, analyser.valueOf(board, move, result, small));
    }
}
