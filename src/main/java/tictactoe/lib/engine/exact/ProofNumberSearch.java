package tictactoe.lib.engine.exact;

import static tictactoe.lib.engine.exact.ExactSearch.ANY_LENGTH;
import static tictactoe.lib.engine.exact.ProofNumbers.FAILURE;
import static tictactoe.lib.engine.exact.ProofNumbers.INFINITY;
import static tictactoe.lib.engine.exact.ProofNumbers.SUCCESS;

import java.util.ArrayList;
import java.util.List;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ProofStore;

/**
 * Decides a {@link Hypergraph} by depth-first proof-number search (df-pn). It always works on the move that looks
 * cheapest to solve, and leaves out only what provably makes no difference, so both of its answers are proofs.
 */
final class ProofNumberSearch {
    private static final int SYMMETRY_PLIES = 5;
    /** Down to here, threads tell each other where they are. */
    private static final int SHARED_PLIES = 12;

    /** How many of the defender's moves are evaluated before any is searched, as one often leaves a pairing. */
    private static final int MOVES_EVALUATED_FIRST = 10;

    private static final int PROGRESS_PLIES = 4;

    private static final long UNTIL_SOLVED = ProofNumbers.of(INFINITY, INFINITY);
    private static final long EVALUATE_ONLY = ProofNumbers.of(0, 0);

    private final SearchContext context;
    private final Budget budget;
    private final int capacity;
    private final Pairing pairing;
    private final HypergraphKey hash;
    private final MoveOrder order = new MoveOrder();
    private final List<ProofNode> path = new ArrayList<>();
    private boolean reporting;
    private int rootPly;

    /** @param capacity the most lines that a side has */
    ProofNumberSearch(List<int[]> symmetries, int capacity, SearchContext context, Budget budget) {
        this.context = context;
        this.budget = budget;
        this.capacity = capacity;
        pairing = new Pairing(capacity);
        hash = new HypergraphKey(symmetries, capacity);
    }

    /** Says how far below an earlier question the next ones are, so that they find its positions under the same keys. */
    void setRootPly(int rootPly) {
        this.rootPly = rootPly;
    }

    /** Whether the attacker completes a line first, within {@code moves} of its own. */
    boolean attackerWins(Hypergraph graph, boolean attacking, int moves) {
        reporting = true;
        return solve(graph.attack, graph.defence, attacking, moves);
    }

    /**
     * Whether a defender who may take any cell can block all of these lines, while the attacker makes up to {@code
     * moves} moves.
     */
    boolean canBlockAll(LineSet lines, boolean attacking, int moves) {
        reporting = false;
        return !solve(lines, new LineSet(0), attacking, moves);
    }

    private boolean solve(LineSet attack, LineSet defence, boolean attacking, int moves) {
        ProofNode root = node(0);
        root.graph.attack.setWithout(attack, 0);
        root.graph.defence.setWithout(defence, 0);
        root.attacking = attacking;
        root.movesLeft = moves;
        return (search(0, UNTIL_SOLVED) == SUCCESS) == attacking;
    }

    /** In the position last decided, the move that completes a line, blocks one, or else succeeds; 0 without one. */
    long bestMove() {
        ProofNode root = node(0);
        long completing = root.graph.linesOf(root.attacking).cellsOfLinesLacking(1);
        long urgent = completing != 0
                ? completing
                : root.graph.linesOf(!root.attacking).cellsOfLinesLacking(1);
        if (urgent != 0) {
            return urgent;
        }
        hash.set(root.graph, root.attacking, root.movesLeft, rootPly <= SYMMETRY_PLIES);
        return expand(0, UNTIL_SOLVED) == SUCCESS ? root.moves[root.chosen] : 0;
    }

    /** Works on a position until one of its {@link ProofNumbers} reaches its threshold, and returns them. */
    private long search(int ply, long thresholds) {
        budget.spend();
        ProofNode node = node(ply);
        LineSet own = node.graph.linesOf(node.attacking);
        if (own.cellsOfLinesLacking(1) != 0) {
            return SUCCESS;
        }
        long mustBlock = node.graph.linesOf(!node.attacking).cellsOfLinesLacking(1);
        if (mustBlock != 0) {
            node.count = 0;
            node.zone = 0;
            return Long.bitCount(mustBlock) > 1 ? FAILURE : searchMove(mustBlock, ply, thresholds);
        }
        // A fork wins, as the opponent has no line to complete and can block only one.
        if (own.forks() != 0) {
            return SUCCESS;
        }
        long twins = node.graph.removeTwins();
        node.zone = node.graph.attack.cells();
        long numbers = Potential.rulesOutAWin(node.graph.attack.potential(), node.attacking)
                ? node.attacking ? FAILURE : SUCCESS
                : searchQuiet(ply, thresholds);
        node.zone |= twins;
        return numbers;
    }

    private long searchQuiet(int ply, long thresholds) {
        ProofNode node = node(ply);
        hash.set(node.graph, node.attacking, node.movesLeft, rootPly + ply <= SYMMETRY_PLIES);
        long key = hash.key();
        long check = hash.check();
        int known = context.store().find(key, check);
        long numbers = known == ProofStore.MISS ? initialNumbers(node) : ProofNumbers.unpack(known);
        long nodesBefore = budget.nodes();
        if (!ProofNumbers.reach(numbers, thresholds)) {
            numbers = expand(ply, thresholds);
        } else if (known != ProofStore.MISS || numbers == FAILURE) {
            // A pairing is found again sooner than it is stored, and then with its zone.
            return numbers;
        }
        context.store().store(key, check, ProofNumbers.pack(numbers), budget.nodes() - nodesBefore);
        return numbers;
    }

    private long initialNumbers(ProofNode node) {
        int shortfall = node.attacking ? pairing.shortfall(node.graph.attack) : 1;
        if (shortfall == 0) {
            node.zone = pairing.cells();
            return FAILURE;
        }
        return ProofNumbers.guess(node.graph, shortfall, node.attacking);
    }

    private long expand(int ply, long thresholds) {
        ProofNode node = node(ply);
        node.key = hash.key();
        node.count = order.rank(
                node.graph, hash.withoutMirrorImages(node.graph.moves(node.attacking)), node.attacking, node.moves);
        ProofNumbers.guessMoves(node.graph, node.attacking, node.numbers, node.count);
        int evaluated = node.attacking ? 0 : Math.min(node.count, MOVES_EVALUATED_FIRST);
        for (node.chosen = 0; node.chosen < evaluated; node.chosen++) {
            if (searchChosen(ply, EVALUATE_ONLY) == SUCCESS) {
                return SUCCESS;
            }
        }
        long total = node.total();
        for (; !ProofNumbers.reach(total, thresholds); total = node.total()) {
            searchChosen(ply, node.choose(total, thresholds, context, ply < SHARED_PLIES));
        }
        return total;
    }

    /** Works on a node's chosen move. */
    private long searchChosen(int ply, long thresholds) {
        ProofNode node = node(ply);
        long move = node.moves[node.chosen];
        boolean announces = ply < SHARED_PLIES && thresholds != EVALUATE_ONLY;
        node.numbers[node.chosen] = announces
                ? context.whileWorkingOn(node.key, move, () -> searchMove(move, ply, thresholds))
                : searchMove(move, ply, thresholds);
        if (node.attacking && node.numbers[node.chosen] == FAILURE) {
            if (node.isPureBlocking()) {
                node.refuteOutside(node(ply + 1).zone);
            }
            if (reporting && ply <= PROGRESS_PLIES) {
                context.report(node(0).key, shareRefuted(0, ply));
            }
        }
        return node.numbers[node.chosen];
    }

    /** The thresholds and the result are as the side that makes the move sees them. */
    private long searchMove(long move, int ply, long thresholds) {
        ProofNode node = node(ply);
        ProofNode next = node(ply + 1);
        next.attacking = !node.attacking;
        next.movesLeft = node.attacking && node.movesLeft != ANY_LENGTH ? node.movesLeft - 1 : node.movesLeft;
        next.graph.setAfter(node.graph, move, node.attacking, next.movesLeft);
        long numbers = ProofNumbers.swap(search(ply + 1, ProofNumbers.swap(thresholds)));
        if (!node.attacking && numbers == SUCCESS) {
            node.zone = next.zone | move;
        }
        return numbers;
    }

    /** Each of the attacker's moves counts the same, and the one being worked on counts in part. */
    private double shareRefuted(int ply, int lastPly) {
        ProofNode node = node(ply);
        double below = ply < lastPly ? shareRefuted(ply + 1, lastPly) : 0;
        return node.attacking && node.count > 0 ? (node.refutedMoves() + below) / node.count : below;
    }

    private ProofNode node(int ply) {
        if (ply == path.size()) {
            path.add(new ProofNode(capacity));
        }
        return path.get(ply);
    }
}
