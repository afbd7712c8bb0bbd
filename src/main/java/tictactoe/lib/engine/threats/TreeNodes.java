package tictactoe.lib.engine.threats;

import java.util.Arrays;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;
import tictactoe.lib.engine.search.Evaluator;

/**
 * Makes the {@link TreeNode} of a position: it lists the moves, and weighs them by the evaluator. An attack must threaten
 * a win by fours, but need not be a three. A weight is only a guess, and a wrong one only wastes time.
 */
final class TreeNodes {
    /** A score this much lower makes an attack, or the attacker's position, e times as dear. */
    private static final double ATTACK_SCALE = 400;
    /** A policy score this much lower makes a defence e times as cheap. */
    private static final double DEFENCE_SCALE = 300;

    private static final int MAX_ESTIMATE = 1_000;
    /** A composed problem often starts with a three or four that no player would think of. */
    private static final int MAX_GAP_OF_A_THREAT = 600;

    private static final double THREE_WEIGHT = 1.3;
    private static final double FOUR_WEIGHT = 1.7;
    private static final double QUIET_WEIGHT = 2;
    private static final double COUNTER_FOUR_WEIGHT = 0.5;

    /** Listing and weighing the moves takes as long as this many nodes. */
    private static final int ATTACK_NODES = 20;

    private static final int DEFENCE_NODES = 5;

    private final Position position;
    private final ThreatMap threats;
    private final Evaluator evaluator;
    private final WinTable wins;
    private final VcfSearch fours;
    private final MoveList list;

    TreeNodes(Position position, Evaluator evaluator, WinTable wins) {
        this.position = position;
        this.threats = position.threats();
        this.evaluator = evaluator;
        this.wins = wins;
        this.fours = new VcfSearch(position);
        this.list = new MoveList(position);
    }

    /** With the attacker to move. A forced move inherits the unit. */
    TreeNode attack(double unit, Budget budget) {
        int attacker = position.toMove();
        if (threats.has(attacker, Threat.FIVE)) {
            return TreeNode.won(Win.of(threats.first(attacker, Threat.FIVE), 1));
        }
        if (Tactics.cannotBlock(position) || position.hasNoLegalCell()) {
            return TreeNode.FAILED;
        }
        int known = wins.win(true);
        int win = known == Win.NONE ? fours.find(budget) : known;
        if (win != Win.NONE) {
            wins.storeWin(true, win, 0);
            return TreeNode.won(win);
        }
        if (threats.has(attacker ^ 1, Threat.FIVE)) {
            return forced(true, unit);
        }
        budget.spend(ATTACK_NODES);
        int estimate = Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, evaluator.estimate()));
        list.fillWithAttacks();
        evaluator.reorder(list, Scores.INFINITE);
        return new TreeNode(true, StrictMath.exp(-estimate / ATTACK_SCALE)).withMoves(listed(), this::attackWeight);
    }

    private double attackWeight(int rank) {
        int threat = position.threat(position.toMove(), list.cell(rank));
        int gap = list.policy(0) - list.policy(rank);
        return threat == Threat.NONE
                ? QUIET_WEIGHT * StrictMath.exp(gap / ATTACK_SCALE)
                : (threat >= Threat.FOUR ? FOUR_WEIGHT : THREE_WEIGHT)
                        * StrictMath.exp(Math.min(MAX_GAP_OF_A_THREAT, gap) / ATTACK_SCALE);
    }

    /** With the defender to move. A pass needs no node, as it leaves the attacker's threat standing. */
    TreeNode defence(double unit, Budget budget) {
        int defender = position.toMove();
        if (threats.has(defender, Threat.FIVE) || position.isFull()) {
            return TreeNode.FAILED;
        }
        if (threats.has(defender ^ 1, Threat.FIVE)) {
            return position.hasNoLegalCell() ? TreeNode.won(Win.of(Grid.PASS, 2)) : forced(false, unit);
        }
        int known = wins.win(false);
        if (known != Win.NONE) {
            return TreeNode.won(known);
        }
        boolean openThree = threats.has(defender ^ 1, Threat.DOUBLE_FOUR);
        VcfThreat threat = openThree ? null : VcfThreat.find(position, fours, budget);
        if ((!openThree && threat == null) || fours.find(budget) != Win.NONE) {
            return TreeNode.FAILED;
        }
        budget.spend(DEFENCE_NODES);
        TreeNode node = new TreeNode(false, unit);
        node.threat = threat;
        node.slowest = WinSearch.afterAnUnlistedReply(position);
        if (threat == null) {
            list.fillWithAllReplies();
        } else {
            list.fillWith(threat.likelyDefences(budget));
        }
        return node.withMoves(listed(), this::defenceWeight);
    }

    private double defenceWeight(int rank) {
        boolean four = position.threat(position.toMove(), list.cell(rank)) >= Threat.FOUR;
        return (four ? COUNTER_FOUR_WEIGHT : 1) * StrictMath.exp((list.policy(rank) - list.policy(0)) / DEFENCE_SCALE);
    }

    /** Once the likely defences to a threat have lost, lists all the others that stop it. */
    void listOtherDefences(TreeNode node, VcfThreat threat, Budget budget) {
        list.fillWithAllReplies();
        int[] others = Arrays.stream(listed())
                .filter(cell -> Arrays.stream(node.moves).noneMatch(tried -> tried == cell))
                .filter(cell -> !threat.survives(cell, budget))
                .toArray();
        node.slowest = Win.slower(node.slowest, Win.of(Win.move(node.slowest), threat.plies()));
        node.threat = null;
        node.withMoves(others, index -> 1);
    }

    private TreeNode forced(boolean attacking, double unit) {
        return new TreeNode(attacking, unit).withMoves(new int[] {Tactics.answer(position, Threat.FIVE)}, index -> 1);
    }

    private int[] listed() {
        int[] cells = new int[list.size()];
        Arrays.setAll(cells, list::cell);
        return cells;
    }
}
