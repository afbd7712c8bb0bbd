package tictactoe.lib.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.position.Weights;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Levels 4 and 5: answers a four or an open three anywhere. Within its {@link Heuristics#focus} it also finds short
 * combinations and likely moves, but it never asks what the reply will be. A seed's games at {@code medium} are
 * promised to stay the same, so no call of the random generator may be added here, or left out.
 *
 * @param range of its focus
 * @param carelessThirds in how many of three quiet moves it picks among more cells; without that, nobody could beat it
 *     when it opens on 3x3
 */
record CasualPlayer(int range, int carelessThirds) {
    private static final int LONGEST_COMBINATION = 3;
    private static final int NEARLY_AS_GOOD = Weights.POLICY_UNIT;
    private static final int CARELESS_CHOICES = 7;

    Cell move(Board board, SplitMix64 rng) {
        Heuristics heuristics = new Heuristics(board);
        return heuristics.obviousMove(rng).orElseGet(() -> choose(heuristics, rng));
    }

    private Cell choose(Heuristics heuristics, SplitMix64 rng) {
        Map<Cell, Integer> policies = heuristics.replies();
        List<Cell> replies = List.copyOf(policies.keySet());
        Predicate<Cell> inFocus = heuristics.focus(replies, range);
        List<Cell> forks =
                heuristics.forks(heuristics.mover()).stream().filter(inFocus).toList();
        if (!forks.isEmpty()) {
            return rng.pick(forks);
        }
        Optional<Cell> win = heuristics.winByFours(LONGEST_COMBINATION).filter(inFocus);
        if (win.isPresent()) {
            return win.get();
        }
        // Taking the cell is not always enough, which is how a person beats these levels on 3x3.
        List<Cell> theirForks = heuristics.forks(heuristics.mover().opponent());
        if (!theirForks.isEmpty()) {
            return rng.pick(theirForks);
        }
        List<Cell> focused = Heuristics.preferring(replies, inFocus);
        int least = rng.below(3) < carelessThirds ? Math.min(CARELESS_CHOICES, focused.size()) : 1;
        int nearlyAsGood =
                Heuristics.best(focused, policies::get, NEARLY_AS_GOOD).size();
        return focused.get(rng.below(Math.max(least, nearlyAsGood)));
    }
}
