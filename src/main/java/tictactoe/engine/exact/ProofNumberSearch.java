package tictactoe.engine.exact;

import static tictactoe.engine.exact.ProofNumbers.ENDLESS;
import static tictactoe.engine.exact.ProofNumbers.FAILURE;
import static tictactoe.engine.exact.ProofNumbers.SUCCESS;
import static tictactoe.engine.exact.ProofNumbers.prove;
import static tictactoe.engine.exact.ProofNumbers.refute;

import java.util.ArrayList;
import java.util.List;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.ProofTable;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * Decides whether one side can force a line, on a board where at most 64 cells still matter. It is a depth-first
 * proof-number search (df-pn) over {@link Duel}s: it always works on the move that looks cheapest to settle, and
 * leaves out only what provably makes no difference, so both of its answers are proofs. It needs a board on which an
 * extra mark never hurts its owner.
 */
final class ProofNumberSearch implements ExactSearch {
    private static final int SYMMETRY_PLIES = 5;
    /** How much worse than the second best a move may come to look before the search turns away from it. */
    private static final int PATIENCE_PERCENT = 30;

    private static final long UNTIL_SETTLED = ProofNumbers.of(ENDLESS, ENDLESS);
    private static final long JUST_A_LOOK = ProofNumbers.of(0, 0);

    /** A position on the current path, and what is known of its moves. */
    private static final class Node {
        final Duel duel;
        final long[] moves = new long[Long.SIZE];
        final long[] numbers = new long[Long.SIZE];
        int best;

        Node(int capacity) {
            duel = new Duel(capacity);
        }
    }

    private final CellBits bits;
    private final ProofTable table;
    private final Budget budget;
    private final Pairing pairing = new Pairing();
    private final List<Node> path = new ArrayList<>();
    private final int capacity;
    private final DuelKey hash;

    /** Serves the given board and all that follow from it. */
    ProofNumberSearch(Board board, CellBits bits, ProofTable table, Budget budget) {
        this.bits = bits;
        this.table = table;
        this.budget = budget;
        OpenLines lines = new OpenLines(board);
        capacity = Math.max(lines.of(Mark.X).size(), lines.of(Mark.O).size());
        hash = new DuelKey(bits.symmetries(), capacity);
    }

    @Override
    public boolean wins(Board board, Mark attacker, int moves) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.winFor(attacker);
        }
        // First against a defender whose own lines do not count. That game is far smaller, and a "no" there is sound
        // for the real one, as lines of its own only help the defender.
        return ask(board, attacker, moves, false) && ask(board, attacker, moves, true);
    }

    @Override
    public Answer decide(Board board, Mark attacker) {
        boolean wins = wins(board, attacker, ANY_LENGTH);
        boolean attacking = board.toMove() == attacker;
        long move = attacking && !wins ? 0 : bestAtRoot(attacking);
        if (move != 0) {
            return new Answer(wins, List.of(bits.cellOf(move)));
        }
        // No move can change the answer if it is against the mover, or if the attacker has no line left that counts.
        boolean anyMove = wins != attacking || node(0).duel.attack.size() == 0;
        return new Answer(wins, anyMove ? board.emptyCells() : List.of());
    }

    /** The move that completes a line, blocks one, or else is proved to succeed; 0 without one. */
    private long bestAtRoot(boolean attacking) {
        Node root = node(0);
        long completing = root.duel.linesOf(attacking).cellsOfLinesLacking(1);
        long urgent =
                completing != 0 ? completing : root.duel.linesOf(!attacking).cellsOfLinesLacking(1);
        return urgent == 0 && expand(0, attacking, ANY_LENGTH, UNTIL_SETTLED) == SUCCESS
                ? root.moves[root.best]
                : urgent;
    }

    private boolean ask(Board board, Mark attacker, int moves, boolean opposed) {
        budget.spend(board.rules().cellCount());
        OpenLines lines = new OpenLines(board);
        Duel root = node(0).duel;
        root.attack.clear();
        root.defence.clear();
        for (OpenLines.Line line : lines.of(attacker)) {
            if (line.lacking().size() <= moves) {
                root.attack.add(bits.maskOf(line.lacking()));
            }
        }
        if (opposed) {
            lines.of(attacker.opponent()).forEach(line -> root.defence.add(bits.maskOf(line.lacking())));
        }
        boolean attacking = board.toMove() == attacker;
        return (explore(0, attacking, moves, UNTIL_SETTLED) == SUCCESS) == attacking;
    }

    /** Whether a defender who may take any cell can block all of these lines, for so many of the attacker's moves. */
    boolean canBlockAll(LineSet lines, boolean attacking, int moves) {
        Duel root = node(0).duel;
        root.attack.setWithout(lines, 0);
        root.defence.clear();
        return (explore(0, attacking, moves, UNTIL_SETTLED) == SUCCESS) != attacking;
    }

    /** Works on a position until one of its {@link ProofNumbers} reaches its limit, and returns them. */
    private long explore(int ply, boolean attacking, int movesLeft, long limits) {
        budget.spend();
        Duel duel = node(ply).duel;
        if (duel.linesOf(attacking).cellsOfLinesLacking(1) != 0) {
            return SUCCESS;
        }
        long mustBlock = duel.linesOf(!attacking).cellsOfLinesLacking(1);
        if (mustBlock != 0) {
            return Long.bitCount(mustBlock) > 1 ? FAILURE : exploreMove(mustBlock, ply, attacking, movesLeft, limits);
        }
        // A fork wins, as the opponent has no line to complete and can block only one.
        if (duel.linesOf(attacking).forks() != 0) {
            return SUCCESS;
        }
        duel.removeTwins();
        if (Potential.rulesOutAWin(duel.attack.potential(), attacking)) {
            return attacking ? FAILURE : SUCCESS;
        }
        return exploreQuiet(ply, attacking, movesLeft, limits);
    }

    private long exploreQuiet(int ply, boolean attacking, int movesLeft, long limits) {
        Duel duel = node(ply).duel;
        hash.set(duel, attacking, movesLeft, ply <= SYMMETRY_PLIES);
        long key = hash.key();
        long check = hash.check();
        int known = table.find(key, check);
        long numbers = known == ProofTable.MISS ? firstLook(duel, attacking) : ProofNumbers.unpack(known);
        long nodesBefore = budget.nodes();
        if (!ProofNumbers.reach(numbers, limits)) {
            numbers = expand(ply, attacking, movesLeft, limits);
        } else if (known != ProofTable.MISS) {
            return numbers;
        }
        table.store(key, check, ProofNumbers.pack(numbers), budget.nodes() - nodesBefore);
        return numbers;
    }

    private long firstLook(Duel duel, boolean attacking) {
        if (attacking && pairing.exists(duel.attack)) {
            return FAILURE;
        }
        return ProofNumbers.guess(duel.attack.potential(), Long.bitCount(duel.moves(attacking)), attacking);
    }

    /** The moves' numbers are held in the node, so the search gets on even when the table forgets them. */
    private long expand(int ply, boolean attacking, int movesLeft, long limits) {
        Node node = node(ply);
        int count = 0;
        for (long moves = node.duel.moves(attacking); moves != 0; moves &= moves - 1) {
            node.moves[count] = Long.lowestOneBit(moves);
            node.numbers[count] = exploreMove(node.moves[count], ply, attacking, movesLeft, JUST_A_LOOK);
            if (node.numbers[count++] == SUCCESS) {
                break;
            }
        }
        while (true) {
            int easiest = ENDLESS;
            int second = ENDLESS;
            long sum = 0;
            int max = 0;
            for (int index = 0; index < count; index++) {
                int prove = prove(node.numbers[index]);
                second = Math.min(second, Math.max(prove, easiest));
                node.best = prove < easiest ? index : node.best;
                easiest = Math.min(easiest, prove);
                sum += refute(node.numbers[index]);
                max = Math.max(max, refute(node.numbers[index]));
            }
            // Refutations share much of their work through the table, so all but the hardest count half.
            long numbers =
                    easiest == 0 ? SUCCESS : ProofNumbers.of(easiest, (int) Math.min(ENDLESS - 1, (sum + max) / 2));
            if (ProofNumbers.reach(numbers, limits)) {
                return numbers;
            }
            long childLimits = ProofNumbers.of(
                    (int) Math.min(prove(limits), second * (100L + PATIENCE_PERCENT) / 100 + 1),
                    refute(limits) == ENDLESS
                            ? ENDLESS
                            : refute(limits) - refute(numbers) + refute(node.numbers[node.best]));
            node.numbers[node.best] = exploreMove(node.moves[node.best], ply, attacking, movesLeft, childLimits);
        }
    }

    /** The limits and the result are as the side that makes the move sees them. */
    private long exploreMove(long move, int ply, boolean attacking, int movesLeft, long limits) {
        int left = attacking && movesLeft != ANY_LENGTH ? movesLeft - 1 : movesLeft;
        node(ply + 1).duel.setAfter(node(ply).duel, move, attacking, left);
        return ProofNumbers.swap(explore(ply + 1, !attacking, left, ProofNumbers.swap(limits)));
    }

    private Node node(int ply) {
        if (ply == path.size()) {
            path.add(new Node(capacity));
        }
        return path.get(ply);
    }
}
