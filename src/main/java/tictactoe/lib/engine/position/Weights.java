package tictactoe.lib.engine.position;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.StringTokenizer;

/**
 * What the engine has learned from its own play: the value of a shape, and the policy, which scores a move by how
 * likely it is to be the best. A shape's weight is the sum of those of its six pairs of line patterns, which keeps the
 * numbers few.
 */
public final class Weights {
    /** The tables in {@code weights.txt}, in order. */
    public enum Table {
        /** By pair of patterns, for the side to move. */
        MOVER_VALUE(PAIRS),
        /** By pair of patterns, for the other side. */
        OPPONENT_VALUE(PAIRS),
        /** By side, threat and the number of cells that make it. */
        THREAT_VALUE(2 * Threat.COUNT * (MAX_COUNTED + 1)),
        /** By pair of patterns that a move makes. */
        ATTACK_POLICY(PAIRS),
        /** By pair of patterns that a move takes from the opponent. */
        DEFENCE_POLICY(PAIRS),
        /** By whether the mover must defend, the threat that a move makes and the one that it takes. */
        THREAT_POLICY(2 * Threat.COUNT * Threat.COUNT),
        /** By rows and columns from the opponent's last move, then the same from the mover's. */
        NEARNESS_POLICY(2 * NEAR * NEAR);

        public final int size;

        Table(int size) {
            this.size = size;
        }
    }

    /** A value is stored in this many parts of a point of {@link Scores}. */
    public static final int VALUE_UNIT = 16;
    /** A move whose policy score is this much higher is e times as likely to be the best. */
    public static final int POLICY_UNIT = 100;

    public static final int NEAR = 5;

    public static final int PAIRS = LinePattern.COUNT * (LinePattern.COUNT + 1) / 2;
    /** The first pairs have no mark in them. They are worth nothing, so that an estimate suits a board of any size. */
    public static final int EMPTY_PAIRS = 6;

    private static final int MAX_COUNTED = 3;

    /** The weights in {@code weights.txt}. */
    public static final Weights SHIPPED = read();

    private final long[] firstValue = new long[Shape.COUNT];
    private final long[] secondValue = new long[Shape.COUNT];
    private final int[] attackPolicy = new int[Shape.COUNT];
    private final int[] defencePolicy = new int[Shape.COUNT];
    private final int[][] tables;
    private final int[] threatValue;
    private final int[] threatPolicy;
    /** By how many moves back, and by the difference of two cells' numbers plus {@link Grid#CELLS}. */
    private final int[][] nearnessPolicy = new int[3][2 * Grid.CELLS];

    /** Takes one array for each {@link Table}. */
    public Weights(int[][] tables) {
        this.tables = tables;
        threatValue = table(Table.THREAT_VALUE);
        threatPolicy = table(Table.THREAT_POLICY);
        spreadNearness(1);
        spreadNearness(2);
        for (int shape = 0; shape < Shape.COUNT; shape++) {
            int[] pairs = pairsOf(shape);
            long asMover = sum(Table.MOVER_VALUE, pairs);
            long asOpponent = sum(Table.OPPONENT_VALUE, pairs);
            firstValue[shape] = asMover + (asOpponent << 32);
            secondValue[shape] = asOpponent + (asMover << 32);
            attackPolicy[shape] = sum(Table.ATTACK_POLICY, pairs);
            defencePolicy[shape] = sum(Table.DEFENCE_POLICY, pairs);
        }
    }

    private void spreadNearness(int back) {
        int[] weights = table(Table.NEARNESS_POLICY);
        int centre = NEAR * Grid.STRIDE + NEAR;
        Arrays.fill(nearnessPolicy[back], weights[nearnessIndex(back, Grid.NO_CELL, 0)]);
        for (int cell = 0; cell < 2 * centre; cell++) {
            nearnessPolicy[back][cell - centre + Grid.CELLS] = weights[nearnessIndex(back, centre, cell)];
        }
    }

    private static Weights read() {
        try (InputStream file = requireNonNull(Weights.class.getResourceAsStream("weights.txt"))) {
            String numbers = new String(file.readAllBytes(), UTF_8).replaceAll("#.*", "");
            StringTokenizer tokens = new StringTokenizer(numbers);
            int[][] tables = new int[Table.values().length][];
            for (Table table : Table.values()) {
                tables[table.ordinal()] = new int[table.size];
                for (int index = 0; index < table.size; index++) {
                    tables[table.ordinal()][index] = Integer.parseInt(tokens.nextToken());
                }
            }
            return new Weights(tables);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int[] table(Table table) {
        return tables[table.ordinal()];
    }

    public static int[] pairsOf(int shape) {
        int[] pairs = new int[6];
        int count = 0;
        for (int rank = 0; rank < Grid.DIRECTIONS; rank++) {
            int stronger = Shape.pattern(shape, rank);
            for (int weaker = rank + 1; weaker < Grid.DIRECTIONS; weaker++) {
                pairs[count++] = stronger * (stronger + 1) / 2 + Shape.pattern(shape, weaker);
            }
        }
        return pairs;
    }

    private int sum(Table table, int[] pairs) {
        int sum = 0;
        for (int pair : pairs) {
            sum += table(table)[pair];
        }
        return sum;
    }

    /** A cell's value with side 0 to move, plus 2^32 times its value with side 1 to move. */
    long value(int firstShape, int secondShape) {
        return firstValue[firstShape] + secondValue[secondShape];
    }

    public int evaluate(int shapeValues, ThreatMap threats, int mover) {
        int value = shapeValues;
        for (int threat = Threat.OPEN_THREE; threat <= Threat.DOUBLE_FOUR; threat++) {
            value += threatValue[threatValueIndex(0, threat, threats.count(mover, threat))];
            value += threatValue[threatValueIndex(1, threat, threats.count(mover ^ 1, threat))];
        }
        return Scores.asEstimate(value / VALUE_UNIT);
    }

    public static int threatValueIndex(int waiting, int threat, int cells) {
        return (waiting * Threat.COUNT + threat) * (MAX_COUNTED + 1) + Math.min(MAX_COUNTED, cells);
    }

    /** How likely a cell is to be the best move, before nearness is added. */
    public int policy(Position position, int cell, boolean defending) {
        int mover = position.toMove();
        return attackPolicy[position.shape(mover, cell)]
                + defencePolicy[position.shape(mover ^ 1, cell)]
                + threatPolicy[threatPolicyIndex(position, cell, defending)];
    }

    public static int threatPolicyIndex(Position position, int cell, boolean defending) {
        int made = position.threat(position.toMove(), cell);
        return ((defending ? Threat.COUNT : 0) + made) * Threat.COUNT + position.threat(position.toMove() ^ 1, cell);
    }

    /** The policy score that a cell gains from the last move (1) or the one before it (2). */
    int nearness(int back, int recent, int cell) {
        return nearnessPolicy[back][recent == Grid.NO_CELL ? 0 : cell - recent + Grid.CELLS];
    }

    /** No cell is at no distance from a move, so that index stands for "far away". */
    public static int nearnessIndex(int back, int recent, int cell) {
        int rows = Math.abs(Grid.row(cell) - Grid.row(recent));
        int columns = Math.abs(Grid.column(cell) - Grid.column(recent));
        int further = Math.max(rows, columns);
        return (back - 1) * NEAR * NEAR
                + (recent == Grid.NO_CELL || further >= NEAR ? 0 : further * NEAR + Math.min(rows, columns));
    }
}
