package tictactoe.lib.engine.position;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * The moves to try in one position, by their policy scores from the highest. A search keeps one for each ply and reuses
 * it.
 */
public final class MoveList {
    private static final int CELL_BITS = 10;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;
    private static final int NO_MARGIN = Integer.MAX_VALUE / 2;

    private final Position position;
    private final Weights weights;
    private final IntUnaryOperator historyBonus;
    /** The policy score in the high bits and the cell in the low ones, so that one comparison orders them. */
    private final int[] entries;

    private int size;
    private int sorted;
    private boolean defending;
    private int lastMove;
    private int ownLastMove;

    public MoveList(Position position) {
        this(position, cell -> 0);
    }

    /** The history bonus changes the order of the moves, never which of them are listed. */
    public MoveList(Position position, IntUnaryOperator historyBonus) {
        this.position = position;
        this.historyBonus = historyBonus;
        this.weights = position.weights();
        this.entries = new int[position.rules().cellCount()];
    }

    /**
     * Every legal move that does not lose at once to a four or an open three. Call it only when neither side can
     * complete a line. Moves whose policy score is more than {@code margin} below the best may be left out.
     */
    public void fillWithReplies(int margin) {
        clear();
        if (defending) {
            addDefences();
            addThreats(Threat.FOUR);
        } else {
            addEveryCell(margin);
        }
    }

    /** Two passes, as the best score is known only after the first. The list grows over what the second has read. */
    private void addEveryCell(int margin) {
        int count = 0;
        int best = Integer.MIN_VALUE;
        for (int row = 0; row < position.rules().rows(); row++) {
            for (int empty = position.lines().emptyIn(row); empty != 0; empty &= empty - 1) {
                int cell = row * Grid.STRIDE + Integer.numberOfTrailingZeros(empty);
                int policy = weights.policy(position, cell, defending);
                entries[count++] = policy << CELL_BITS | cell;
                best = position.isForbidden(cell) ? best : Math.max(best, policy);
            }
        }
        for (int index = 0; index < count; index++) {
            if ((entries[index] >> CELL_BITS) + margin >= best) {
                add(entries[index] & CELL_MASK, entries[index] >> CELL_BITS);
            }
        }
    }

    /** As {@link #fillWithReplies}, with nothing left out: this is the list that proofs rely on. It holds no pass. */
    public void fillWithAllReplies() {
        clear();
        if (defending && doubleFourMayFail()) {
            addEveryCell(NO_MARGIN);
        } else {
            fillWithReplies(NO_MARGIN);
        }
    }

    /** In renju O may escape by a far mark that makes the cell forbidden. */
    private boolean doubleFourMayFail() {
        if (position.toMove() == 0) {
            return false;
        }
        ThreatMap threats = position.threats();
        for (int cell = threats.first(0, Threat.DOUBLE_FOUR);
                cell >= 0;
                cell = threats.next(0, Threat.DOUBLE_FOUR, cell)) {
            if (position.isSuspect(cell)) {
                return true;
            }
        }
        return false;
    }

    /** As {@link #fillWithAllReplies}, but never empty: a player has to move even when every move loses. There must be a legal cell. */
    public void fillForRoot() {
        fillWithAllReplies();
        if (size == 0) {
            add(Tactics.answer(position, Threat.DOUBLE_FOUR), 0);
        }
    }

    /** The moves that make at least an open three. */
    public void fillWithThreats() {
        clear();
        addThreats(Threat.OPEN_THREE);
    }

    /** Some defences. */
    public void fillWith(BitSet cells) {
        clear();
        cells.stream().forEach(cell -> add(cell, weights.policy(position, cell, true)));
    }

    /** The moves that may threaten a win by fours: those that make at least a two, or take a four from the opponent. */
    public void fillWithAttacks() {
        clear();
        if (defending) {
            fillWithReplies(NO_MARGIN);
            return;
        }
        int mover = position.toMove();
        for (int cell = position.nextEmpty(Grid.NO_CELL); cell >= 0; cell = position.nextEmpty(cell)) {
            if (Shape.pattern(position.shape(mover, cell), 0) >= LinePattern.TWO
                    || position.threat(mover ^ 1, cell) >= Threat.FOUR) {
                add(cell, weights.policy(position, cell, false));
            }
        }
    }

    private void clear() {
        size = sorted = 0;
        defending = position.threats().has(position.toMove() ^ 1, Threat.DOUBLE_FOUR);
        lastMove = position.recentMove(1);
        ownLastMove = position.recentMove(2);
    }

    private void addThreats(int weakest) {
        ThreatMap threats = position.threats();
        int mover = position.toMove();
        for (int threat = weakest; threat <= Threat.DOUBLE_FOUR; threat++) {
            for (int cell = threats.first(mover, threat); cell >= 0; cell = threats.next(mover, threat, cell)) {
                add(cell, weights.policy(position, cell, defending));
            }
        }
    }

    /**
     * Sound because a move that is no four and leaves the opponent a double four loses: they make it, we have no line
     * to complete, and we can block only one of their two. What spoils a double four lies on it or on one of its fours.
     */
    private void addDefences() {
        int attacker = position.toMove() ^ 1;
        int target = position.threats().first(attacker, Threat.DOUBLE_FOUR);
        addIfDefence(target);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            if (position.pattern(attacker, target, direction) < LinePattern.FOUR) {
                continue;
            }
            for (int steps = -position.reach(); steps <= position.reach(); steps++) {
                if (steps != 0 && position.lines().isEmptyAlong(target, direction, steps)) {
                    addIfDefence(target + steps * Grid.step(direction));
                }
            }
        }
    }

    private void addIfDefence(int cell) {
        ThreatMap threats = position.threats();
        int attacker = position.toMove() ^ 1;
        for (int target = threats.first(attacker, Threat.DOUBLE_FOUR);
                target >= 0;
                target = threats.next(attacker, Threat.DOUBLE_FOUR, target)) {
            if (target != cell && foursLeft(attacker, target, cell) >= 2) {
                return;
            }
        }
        if (position.threat(position.toMove(), cell) < Threat.FOUR) {
            add(cell, weights.policy(position, cell, true));
        }
    }

    /** The fours that the attacker would make on the target with a cell blocked; an open four counts twice. */
    private int foursLeft(int attacker, int target, int blocked) {
        int fours = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int pattern = position.pattern(attacker, target, direction);
            if (pattern >= LinePattern.FOUR && Grid.line(target, direction) == Grid.line(blocked, direction)) {
                int steps = Grid.place(blocked, direction) - Grid.place(target, direction);
                pattern = position.lines().patternIfBlocked(attacker, target, direction, steps);
            }
            fours += Math.max(0, pattern - LinePattern.FOUR + 1);
        }
        return fours;
    }

    private void add(int cell, int policy) {
        if (position.isForbidden(cell)) {
            return;
        }
        int nearness = weights.nearness(1, lastMove, cell) + weights.nearness(2, ownLastMove, cell);
        entries[size++] = (policy + nearness + historyBonus.applyAsInt(cell)) << CELL_BITS | cell;
    }

    /**
     * Gives a new policy score to the moves within {@code margin} of the best, {@code most} at most, and orders them by
     * it. They stay ahead of the rest, and the top score stays the same.
     */
    public void reorder(int most, int margin, IntUnaryOperator policy) {
        int top = policy(0);
        int count = 0;
        while (count < Math.min(most, size) && policy(count) + margin >= top) {
            count++;
        }
        for (int rank = 0; rank < count; rank++) {
            int cell = cell(rank);
            int entry = (policy.applyAsInt(cell) + historyBonus.applyAsInt(cell)) << CELL_BITS | cell;
            int place = rank;
            for (; place > 0 && entries[place - 1] < entry; place--) {
                entries[place] = entries[place - 1];
            }
            entries[place] = entry;
        }
        int shift = (top - policy(0)) << CELL_BITS;
        for (int rank = 0; rank < count; rank++) {
            entries[rank] += shift;
        }
    }

    public int size() {
        return size;
    }

    /** The move of a given rank. The list is sorted only as far as it is read, as most searches stop early. */
    public int cell(int rank) {
        return entry(rank) & CELL_MASK;
    }

    public int policy(int rank) {
        return entry(rank) >> CELL_BITS;
    }

    private int entry(int rank) {
        for (; sorted <= rank; sorted++) {
            int top = sorted;
            for (int index = sorted + 1; index < size; index++) {
                top = entries[index] > entries[top] ? index : top;
            }
            int entry = entries[top];
            entries[top] = entries[sorted];
            entries[sorted] = entry;
        }
        return entries[rank];
    }

    /** One list for each ply that a search can reach. */
    public static MoveList[] forPlies(Position position, int plies) {
        return forPlies(position, plies, cell -> 0);
    }

    public static MoveList[] forPlies(Position position, int plies, IntUnaryOperator historyBonus) {
        MoveList[] lists = new MoveList[plies];
        for (int ply = 0; ply < plies; ply++) {
            lists[ply] = new MoveList(position, historyBonus);
        }
        return lists;
    }
}
