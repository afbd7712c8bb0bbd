package tictactoe.lib.engine.gravity;

import java.util.Optional;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Cell;

/**
 * Alpha-beta with a null window, on bitboards. A score is for the side to move: 0 for a draw, and for a win 1 more than
 * the number of moves that the winner would still have had on a board played to the end. A loss is the negative.
 */
public final class GravitySolver {
    /** Later in a game, a search seldom meets a position's mirror image. The book's keys need at least its own marks. */
    private static final int MAX_MARKS_TO_MIRROR = 14;
    /** With fewer free cells, searching a move is cheaper than looking all moves up first. */
    private static final int MIN_FREE_TO_LOOK_AHEAD = 12;

    private final BitLayout layout;
    private final BoundTable table;
    private final OpeningBook book;
    private final Claimeven claimeven;
    private final MoveScorer scorer;
    private final int cellCount;

    // By the number of free cells: the moves in order, the mover's threats after each, and the guess at each.
    private final long[][] moves;
    private final long[][] threatsAfter;
    private final int[][] guesses;

    private Budget budget = Budget.unlimited();
    private int rootFree;
    private long rootMove;

    /** The table and the book must be of this layout's board. */
    public GravitySolver(BitLayout layout, BoundTable table, OpeningBook book) {
        this.layout = layout;
        this.table = table;
        this.book = book;
        claimeven = new Claimeven(layout);
        scorer = new MoveScorer(layout);
        cellCount = layout.rules().cellCount();
        moves = new long[cellCount + 1][layout.rules().columns()];
        threatsAfter = new long[cellCount + 1][layout.rules().columns()];
        guesses = new int[cellCount + 1][layout.rules().columns()];
    }

    /** The score of a win by a move that is made with so many cells free. */
    public static int winWith(int free) {
        return (free + 1) / 2;
    }

    /** A move that scores at least the target, if there is one. Call within a {@link Budget#attempt}. */
    public Optional<Cell> moveScoring(GravityPosition position, int target, Budget budget) {
        return bound(position, target, budget) >= target ? Optional.of(layout.cell(rootMove)) : Optional.empty();
    }

    /** 1 if the side to move wins, 0 for a draw, and -1 if it loses. */
    int result(GravityPosition position, Budget budget) {
        int bound = bound(position, 1, budget);
        return bound != 0 ? Integer.signum(bound) : bound(position, 0, budget) >= 0 ? 0 : -1;
    }

    /** A lower bound on the score if that reaches the target, and else an upper bound below the target. */
    int bound(GravityPosition position, int target, Budget budget) {
        this.budget = budget;
        long own = position.own();
        long taken = position.taken();
        rootFree = cellCount - Long.bitCount(taken);
        long threats = layout.threats(own, taken);
        long theirThreats = layout.threats(own ^ taken, taken);
        long playable = layout.playable(taken);
        long wins = threats & playable;
        long safe = layout.safeMoves(taken, theirThreats);
        long blocks = theirThreats & playable;
        rootMove = Long.lowestOneBit(wins != 0 ? wins : safe != 0 ? safe : blocks != 0 ? blocks : playable);
        if (wins != 0) {
            return winWith(rootFree);
        }
        return safe == 0 ? -winWith(rootFree - 1) : search(own, taken, threats, theirThreats, safe, rootFree, target);
    }

    /** As {@link #bound}, where the mover cannot win at once and has these safe moves, at least one. */
    private int search(long own, long taken, long threats, long theirThreats, long safe, int free, int target) {
        budget.spend();
        int lower = -winWith(Math.max(0, free - 3));
        int upper = winWith(free - 2);
        if (lower >= target || upper < target) {
            return lower >= target ? lower : upper;
        }
        boolean early = cellCount - free <= book.marks();
        if ((safe & (safe - 1)) == 0 && !early) {
            return searchOnlyMove(own, taken, theirThreats, safe, free, target);
        }
        long key = key(own, taken, free);
        long entry = table.find(key);
        lower = Math.max(lower, BoundTable.lower(entry));
        upper = Math.min(upper, BoundTable.upper(entry));
        int result = early ? book.result(key) : OpeningBook.UNKNOWN;
        if (result != OpeningBook.UNKNOWN) {
            lower = result >= 0 ? Math.max(lower, result) : lower;
            upper = result <= 0 ? Math.min(upper, result) : upper;
        }
        if (upper < target) {
            return upper;
        }
        // The root goes on, to find the move.
        if (lower >= target && free < rootFree) {
            return lower;
        }
        long nodesBefore = budget.nodes();
        int score = orderMoves(own, taken, threats, theirThreats, safe, free, target);
        if (score < target) {
            score = searchMoves(own, taken, theirThreats, Long.bitCount(safe), free, target);
            table.store(
                    key,
                    score >= target ? score : lower,
                    score >= target ? upper : score,
                    budget.nodes() - nodesBefore);
        }
        return score;
    }

    /** A forced move needs no order and no place in the table. */
    private int searchOnlyMove(long own, long taken, long theirThreats, long move, int free, int target) {
        long threats = layout.threats(own | move, taken | move);
        int score = evidentScore(own ^ taken, taken | move, threats, free, target);
        return score >= target ? score : searchMove(own, taken, threats, theirThreats, move, free, target);
    }

    /** Sorts the safe moves, unless one is seen to reach the target. Returns its score, or else less than the target. */
    private int orderMoves(long own, long taken, long threats, long theirThreats, long safe, int free, int target) {
        long[] list = moves[free];
        long[] listThreats = threatsAfter[free];
        int[] listGuesses = guesses[free];
        int count = 0;
        for (long rest = safe; rest != 0; rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            long after = layout.threats(own | move, taken | move);
            int score = evidentScore(own ^ taken, taken | move, after, free, target);
            if (score >= target) {
                return chosen(move, free, score);
            }
            int guess = scorer.score(move, own, taken, after, theirThreats, free) + MoveScorer.waste(move, threats);
            int place = count++;
            for (; place > 0 && listGuesses[place - 1] < guess; place--) {
                list[place] = list[place - 1];
                listThreats[place] = listThreats[place - 1];
                listGuesses[place] = listGuesses[place - 1];
            }
            list[place] = move;
            listThreats[place] = after;
            listGuesses[place] = guess;
        }
        // Enhanced transposition cut-off: the table may know that a later move is enough.
        for (int index = 0; index < count && free >= MIN_FREE_TO_LOOK_AHEAD; index++) {
            int score = -BoundTable.upper(table.find(key(own ^ taken, taken | list[index], free - 1)));
            if (score >= target) {
                return chosen(list[index], free, score);
            }
        }
        return target - 1;
    }

    /** The least that a move is seen to score without a search. The marks and threats are those after the move. */
    private int evidentScore(long theirs, long taken, long threats, int free, int target) {
        if (layout.safeMoves(taken, threats) == 0) {
            return winWith(free - 2);
        }
        // A pairing says nothing of how soon a game is won.
        return target <= 1 ? -claimeven.upperBound(theirs, taken, threats) : -Claimeven.NO_BOUND;
    }

    private int searchMoves(long own, long taken, long theirThreats, int count, int free, int target) {
        long[] list = moves[free];
        int best = Integer.MIN_VALUE;
        for (int index = 0; index < count; index++) {
            int score = searchMove(own, taken, threatsAfter[free][index], theirThreats, list[index], free, target);
            if (score >= target) {
                for (int earlier = 0; earlier < index; earlier++) {
                    scorer.reward(list[earlier], free, -1);
                }
                scorer.reward(list[index], free, index);
                return chosen(list[index], free, score);
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private int searchMove(long own, long taken, long threats, long theirThreats, long move, int free, int target) {
        long replies = layout.safeMoves(taken | move, threats);
        return -search(own ^ taken, taken | move, theirThreats & ~move, threats, replies, free - 1, 1 - target);
    }

    private int chosen(long move, int free, int score) {
        if (free == rootFree) {
            rootMove = move;
        }
        return score;
    }

    private long key(long own, long taken, int free) {
        return cellCount - free <= MAX_MARKS_TO_MIRROR ? layout.symmetricKey(own, taken) : BitLayout.key(own, taken);
    }
}
