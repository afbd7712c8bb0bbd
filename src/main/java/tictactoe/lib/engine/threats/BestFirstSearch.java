package tictactoe.lib.engine.threats;

import java.util.HashMap;
import java.util.Map;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Win;
import tictactoe.lib.engine.search.Evaluator;

/**
 * Proves long wins by threats for one position and attacker. It keeps a tree, and always works on the line whose proof
 * looks cheapest, as a proof-number search does. So it also finds the odd moves that the alpha-beta search skips. A win
 * is stored only when every defence has lost, as in {@link WinSearch}.
 */
final class BestFirstSearch {
    private record Key(long key, long check) {}

    /** An attack is followed until it is this much dearer than the next one, so that the search seldom jumps. */
    private static final double PATIENCE = 1.5;
    /** A defence gives way to the others when it has had as many nodes again, and this many. */
    private static final int TURN = 200;

    private static final int BYTES_PER_NODE = 600;

    private final Position position;
    private final WinTable wins;
    private final TreeNodes maker;
    private final int attacker;
    private final long maxNodes;
    private final Map<Key, TreeNode> tree = new HashMap<>();

    BestFirstSearch(Position position, Evaluator evaluator, WinTable wins, int attacker, long bytes) {
        this.position = position;
        this.wins = wins;
        this.maker = new TreeNodes(position, evaluator, wins);
        this.attacker = attacker;
        this.maxNodes = bytes / BYTES_PER_NODE;
    }

    /** A {@link Win}. It goes on where its last call stopped. A full tree is dropped, and the table keeps its wins. */
    int prove(Budget budget) {
        VctSearch copier = new VctSearch(position, wins, budget);
        while (true) {
            TreeNode root = nodeHere(1, budget);
            search(root, Double.MAX_VALUE, Long.MAX_VALUE, copier);
            if (!root.isOpen()) {
                return root.win;
            }
            if (tree.size() > maxNodes) {
                tree.clear();
            }
        }
    }

    private TreeNode nodeHere(double unit, Budget budget) {
        Key key = new Key(position.key(), position.check());
        TreeNode node = tree.get(key);
        if (node == null) {
            node = position.toMove() == attacker ? maker.attack(unit, budget) : maker.defence(unit, budget);
            if (node.isOpen()) {
                update(node, budget);
                tree.put(key, node);
            }
        }
        return node;
    }

    private void update(TreeNode node, Budget budget) {
        if (!node.isOpen() || !node.update()) {
            return;
        }
        if (node.threat == null) {
            node.win = node.slowest;
            node.cost = 0;
            wins.storeWin(node.attacking, node.win, TURN + node.work);
        } else {
            maker.listOtherDefences(node, node.threat, budget);
            update(node, budget);
        }
    }

    /** Works below a node until it is decided, its cost passes a limit, or the budget has counted to {@code until}. */
    private void search(TreeNode node, double limit, long until, VctSearch copier) {
        Budget budget = copier.budget;
        update(node, budget);
        while (node.isOpen()) {
            if (node.attacking) {
                int best = node.cheapest(-1);
                int next = node.cheapest(best);
                double rival = next < 0 ? limit : Math.min(limit, PATIENCE * node.costOf(next));
                descend(node, best, rival / node.weights[best], until, copier);
            } else {
                defend(node, limit, until, copier);
            }
            update(node, budget);
            if (node.cost > limit || budget.nodes() > until || tree.size() > maxNodes) {
                return;
            }
        }
    }

    private void defend(TreeNode node, double limit, long until, VctSearch copier) {
        int index = node.toughest(TURN);
        int move = node.moves[index];
        boolean four = position.threat(position.toMove(), move) >= Threat.FOUR;
        TreeNode child = node.children[index];
        if (child == null && node.model != Grid.NO_CELL) {
            copier.copyRefutation(move, node.model);
        }
        long turnEnds = child == null || node.moves.length == 1 ? until : copier.budget.nodes() + TURN + child.work;
        descend(node, index, limit - node.cost + node.costOf(index), Math.min(until, turnEnds), copier);
        int win = node.winAfter(index);
        if (!four && win != Win.NONE && (node.model == Grid.NO_CELL || Win.plies(win) >= Win.plies(node.slowest))) {
            node.model = move;
        }
    }

    private void descend(TreeNode node, int index, double limit, long until, VctSearch copier) {
        Budget budget = copier.budget;
        long before = budget.nodes();
        budget.spend();
        position.play(node.moves[index]);
        TreeNode child = node.children[index];
        if (child == null) {
            node.children[index] = nodeHere(node.unit, budget);
        } else {
            search(child, limit, until, copier);
            child.work += budget.nodes() - before;
        }
        position.undo();
    }
}
