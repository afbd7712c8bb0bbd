package tictactoe.lib.engine.threats;

import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Win;

/**
 * A position in the tree of a {@link BestFirstSearch}. Its cost is a guess of the work that a proof still needs, as a
 * proof number is: the least of the attacker's moves, or the sum of the defender's.
 */
final class TreeNode {
    static final TreeNode FAILED = new TreeNode(true, 0);

    static {
        FAILED.update();
    }

    final boolean attacking;
    /** What a move of weight one costs before it has been tried. */
    final double unit;

    int[] moves = {};
    float[] weights = {};

    @Nullable
    TreeNode[] children = {};

    double cost;
    int win = Win.NONE;
    /** The nodes that were spent below it. */
    long work;
    /** The longest {@link Win} against the defences so far. */
    int slowest = Win.NONE;
    /** The defence whose refutation is tried first against the others. */
    int model = Grid.NO_CELL;
    /** While this is set, the moves are only the likely defences to it. */
    @Nullable
    VcfThreat threat;

    TreeNode(boolean attacking, double unit) {
        this.attacking = attacking;
        this.unit = unit;
    }

    static TreeNode won(int win) {
        TreeNode node = new TreeNode(true, 0);
        node.win = win;
        return node;
    }

    /** Takes each move's weight by its index. */
    TreeNode withMoves(int[] cells, IntToDoubleFunction weight) {
        moves = cells;
        children = new TreeNode[cells.length];
        weights = new float[cells.length];
        for (int index = 0; index < cells.length; index++) {
            weights[index] = (float) weight.applyAsDouble(index);
        }
        return this;
    }

    boolean isOpen() {
        return win == Win.NONE && cost < Double.POSITIVE_INFINITY;
    }

    /** An unlikely attack stays dear however it goes, but a defence costs what it turns out to. */
    double costOf(int index) {
        TreeNode child = children[index];
        return child == null ? weights[index] * unit : attacking ? weights[index] * child.cost : child.cost;
    }

    /** The win after a move, if it is proved. */
    int winAfter(int index) {
        TreeNode child = children[index];
        return child == null ? Win.NONE : Win.after(moves[index], 1, child.win);
    }

    /** Works out the cost. Returns whether some attack wins, or every listed defence loses. */
    boolean update() {
        cost = attacking ? Double.POSITIVE_INFINITY : 0;
        int proved = 0;
        for (int index = 0; index < moves.length; index++) {
            cost = attacking ? Math.min(cost, costOf(index)) : cost + costOf(index);
            if (winAfter(index) != Win.NONE) {
                slowest = Win.slower(slowest, winAfter(index));
                proved++;
            }
        }
        return attacking ? proved > 0 : proved == moves.length;
    }

    /** The index of the cheapest attack other than one, or -1. */
    int cheapest(int except) {
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < moves.length; index++) {
            if (index != except && costOf(index) < least) {
                least = costOf(index);
                best = index;
            }
        }
        return best;
    }

    /** The index of the open defence that is dearest for the work that it has had, as it is the likeliest to hold. */
    int toughest(int workUnit) {
        int best = -1;
        double most = -1;
        for (int index = 0; index < moves.length; index++) {
            TreeNode child = children[index];
            double worth = costOf(index) / (child == null ? 1 : 1 + (double) child.work / workUnit);
            if (winAfter(index) == Win.NONE && worth > most) {
                most = worth;
                best = index;
            }
        }
        return best;
    }
}
