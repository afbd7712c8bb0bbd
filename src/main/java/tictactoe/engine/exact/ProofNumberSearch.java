package tictactoe.engine.exact;

import static tictactoe.engine.exact.ExactSearch.ANY_LENGTH;
import static tictactoe.engine.exact.ProofNumbers.ENDLESS;
import static tictactoe.engine.exact.ProofNumbers.FAILURE;
import static tictactoe.engine.exact.ProofNumbers.SUCCESS;

import java.util.ArrayList;
import java.util.List;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.ProofStore;

/**
 * Decides a {@link Duel} by depth-first proof-number search (df-pn). It always works on the move that looks cheapest to
 * settle, and leaves out only what provably makes no difference, so both of its answers are proofs.
 */
final class ProofNumberSearch {
    private static final int SYMMETRY_PLIES = 5;
    /** Down to here, threads tell each other where they are. */
    private static final int SHARED_PLIES = 12;

    /** So many of the defender's moves get a first look before any is searched, as one often leaves a pairing. */
    private static final int FIRST_LOOKS = 10;

    private static final int PROGRESS_PLIES = 4;

    private static final long UNTIL_SETTLED = ProofNumbers.of(ENDLESS, ENDLESS);
    private static final long JUST_A_LOOK = ProofNumbers.of(0, 0);

    private final Teamwork team;
    private final Budget budget;
    private final int capacity;
    private final Pairing pairing;
    private final DuelKey hash;
    private final MoveOrder order = new MoveOrder();
    private final List<Node> path = new ArrayList<>();
    private boolean reporting;

    /** @param capacity the most lines that a side has */
    ProofNumberSearch(List<int[]> symmetries, int capacity, Teamwork team, Budget budget) {
        this.team = team;
        this.budget = budget;
        this.capacity = capacity;
        pairing = new Pairing(capacity);
        hash = new DuelKey(symmetries, capacity);
    }

    /** Whether the attacker completes a line first, within so many moves of its own. */
    boolean attackerWins(Duel duel, boolean attacking, int moves) {
        reporting = true;
        return settle(duel.attack, duel.defence, attacking, moves);
    }

    /** Whether a defender who may take any cell can block all of these lines, for so many of the attacker's moves. */
    boolean canBlockAll(LineSet lines, boolean attacking, int moves) {
        reporting = false;
        return !settle(lines, new LineSet(0), attacking, moves);
    }

    private boolean settle(LineSet attack, LineSet defence, boolean attacking, int moves) {
        Node root = node(0);
        root.duel.attack.setWithout(attack, 0);
        root.duel.defence.setWithout(defence, 0);
        root.attacking = attacking;
        root.movesLeft = moves;
        return (explore(0, UNTIL_SETTLED) == SUCCESS) == attacking;
    }

    /** In the duel last decided, the move that completes a line, blocks one, or else succeeds; 0 without one. */
    long bestMove() {
        Node root = node(0);
        long completing = root.duel.linesOf(root.attacking).cellsOfLinesLacking(1);
        long urgent = completing != 0
                ? completing
                : root.duel.linesOf(!root.attacking).cellsOfLinesLacking(1);
        if (urgent != 0) {
            return urgent;
        }
        hash.set(root.duel, root.attacking, root.movesLeft, true);
        return expand(0, UNTIL_SETTLED) == SUCCESS ? root.moves[root.chosen] : 0;
    }

    /** Works on a position until one of its {@link ProofNumbers} reaches its limit, and returns them. */
    private long explore(int ply, long limits) {
        budget.spend();
        Node node = node(ply);
        LineSet own = node.duel.linesOf(node.attacking);
        if (own.cellsOfLinesLacking(1) != 0) {
            return SUCCESS;
        }
        long mustBlock = node.duel.linesOf(!node.attacking).cellsOfLinesLacking(1);
        if (mustBlock != 0) {
            node.count = 0;
            node.zone = 0;
            return Long.bitCount(mustBlock) > 1 ? FAILURE : exploreMove(mustBlock, ply, limits);
        }
        // A fork wins, as the opponent has no line to complete and can block only one.
        if (own.forks() != 0) {
            return SUCCESS;
        }
        long twins = node.duel.removeTwins();
        node.zone = node.duel.attack.cells();
        long numbers = Potential.rulesOutAWin(node.duel.attack.potential(), node.attacking)
                ? node.attacking ? FAILURE : SUCCESS
                : exploreQuiet(ply, limits);
        node.zone |= twins;
        return numbers;
    }

    private long exploreQuiet(int ply, long limits) {
        Node node = node(ply);
        hash.set(node.duel, node.attacking, node.movesLeft, ply <= SYMMETRY_PLIES);
        long key = hash.key();
        long check = hash.check();
        int known = team.store().find(key, check);
        long numbers = known == ProofStore.MISS ? firstLook(node) : ProofNumbers.unpack(known);
        long nodesBefore = budget.nodes();
        if (!ProofNumbers.reach(numbers, limits)) {
            numbers = expand(ply, limits);
        } else if (known != ProofStore.MISS || numbers == FAILURE) {
            // A pairing is found again sooner than it is stored, and then with its zone.
            return numbers;
        }
        team.store().store(key, check, ProofNumbers.pack(numbers), budget.nodes() - nodesBefore);
        return numbers;
    }

    private long firstLook(Node node) {
        int shortfall = node.attacking ? pairing.shortfall(node.duel.attack) : 1;
        if (shortfall == 0) {
            node.zone = pairing.cells();
            return FAILURE;
        }
        return ProofNumbers.guess(node.duel, shortfall, node.attacking);
    }

    private long expand(int ply, long limits) {
        Node node = node(ply);
        node.key = hash.key();
        node.count = order.rank(
                node.duel, hash.withoutMirrorImages(node.duel.moves(node.attacking)), node.attacking, node.moves);
        ProofNumbers.guessMoves(node.duel, node.attacking, node.numbers, node.count);
        int looks = node.attacking ? 0 : Math.min(node.count, FIRST_LOOKS);
        for (node.chosen = 0; node.chosen < looks; node.chosen++) {
            if (work(ply, JUST_A_LOOK) == SUCCESS) {
                return SUCCESS;
            }
        }
        long total = node.total();
        for (; !ProofNumbers.reach(total, limits); total = node.total()) {
            work(ply, node.choose(total, limits, team, ply < SHARED_PLIES));
        }
        return total;
    }

    /** Works on a node's chosen move. */
    private long work(int ply, long limits) {
        Node node = node(ply);
        long move = node.moves[node.chosen];
        boolean tells = ply < SHARED_PLIES && limits != JUST_A_LOOK;
        node.numbers[node.chosen] = tells
                ? team.whileWorkingOn(node.key, move, () -> exploreMove(move, ply, limits))
                : exploreMove(move, ply, limits);
        if (node.attacking && node.numbers[node.chosen] == FAILURE) {
            if (node.isPureBlocking()) {
                node.refuteOutside(node(ply + 1).zone);
            }
            if (reporting && ply <= PROGRESS_PLIES) {
                team.report(node(0).key, shareRefuted(0, ply));
            }
        }
        return node.numbers[node.chosen];
    }

    /** The limits and the result are as the side that makes the move sees them. */
    private long exploreMove(long move, int ply, long limits) {
        Node node = node(ply);
        Node next = node(ply + 1);
        next.attacking = !node.attacking;
        next.movesLeft = node.attacking && node.movesLeft != ANY_LENGTH ? node.movesLeft - 1 : node.movesLeft;
        next.duel.setAfter(node.duel, move, node.attacking, next.movesLeft);
        long numbers = ProofNumbers.swap(explore(ply + 1, ProofNumbers.swap(limits)));
        if (!node.attacking && numbers == SUCCESS) {
            node.zone = next.zone | move;
        }
        return numbers;
    }

    /** Each of the attacker's moves counts the same, and the one being worked on counts in part. */
    private double shareRefuted(int ply, int lastPly) {
        Node node = node(ply);
        double below = ply < lastPly ? shareRefuted(ply + 1, lastPly) : 0;
        return node.attacking && node.count > 0 ? (node.refutedMoves() + below) / node.count : below;
    }

    private Node node(int ply) {
        if (ply == path.size()) {
            path.add(new Node(capacity));
        }
        return path.get(ply);
    }
}
