package tictactoe.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.core.Dice;
import tictactoe.engine.position.Weights;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Answers a four or an open three anywhere. Within its {@link Attention} it also finds short combinations and likely
 * moves, but it never asks what the reply will be. A seed's games at {@code medium} are promised to stay the same, so
 * no throw of the dice may be added here, or left out.
 *
 * @param range of its attention
 * @param lapses in so many of three quiet moves it is less choosy, or nobody could beat it when it opens on 3x3
 */
record CasualPlayer(int range, int lapses) {
    private static final int LONGEST_COMBINATION = 3;
    private static final int NEARLY_AS_GOOD = Weights.APPEAL_UNIT;
    private static final int CHOICES_IN_A_LAPSE = 7;

    Cell move(Board board, Dice dice) {
        Glance glance = new Glance(board);
        return glance.obviousMove(dice).orElseGet(() -> consider(glance, dice));
    }

    private Cell consider(Glance glance, Dice dice) {
        Map<Cell, Integer> appeals = glance.replies();
        List<Cell> replies = List.copyOf(appeals.keySet());
        Attention attention = Attention.of(glance, replies, range);
        List<Cell> forks =
                glance.forks(glance.mover()).stream().filter(attention::covers).toList();
        if (!forks.isEmpty()) {
            return dice.pick(forks);
        }
        Optional<Cell> win = glance.winByFours(LONGEST_COMBINATION).filter(attention::covers);
        if (win.isPresent()) {
            return win.get();
        }
        // Taking the cell is not always enough, which is how a person beats these levels on 3x3.
        List<Cell> dangers = glance.forks(glance.mover().opponent());
        if (!dangers.isEmpty()) {
            return dice.pick(dangers);
        }
        List<Cell> inView = Glance.preferring(replies, attention::covers);
        int least = dice.below(3) < lapses ? Math.min(CHOICES_IN_A_LAPSE, inView.size()) : 1;
        int nearlyAsGood = Glance.best(inView, appeals::get, NEARLY_AS_GOOD).size();
        return inView.get(dice.below(Math.max(least, nearlyAsGood)));
    }
}
