package tictactoe.engine.position;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.StringTokenizer;
import tictactoe.rules.Variant;

/**
 * What the engine has learned from its own play: how much a shape is worth, and how likely a move is to be the best.
 * A shape's weight is the sum of those of its six pairs of line patterns, which keeps the numbers few. Renju
 * treats the sides differently, so there each has tables of its own, which apply when it is to move.
 */
public final class Weights {
    /** The tables in a file of weights, in order. */
    public enum Table {
        /** By pair of patterns, for the side to move. */
        MOVER_WORTH(PAIRS),
        /** By pair of patterns, for the other side. */
        WAITER_WORTH(PAIRS),
        /** By side, threat and the number of cells that make it. */
        THREAT_WORTH(2 * Threat.COUNT * (MOST_COUNTED + 1)),
        /** By pair of patterns that a move makes. */
        ATTACK_APPEAL(PAIRS),
        /** By pair of patterns that a move takes from the opponent. */
        DEFENCE_APPEAL(PAIRS),
        /** By whether the mover must defend, the threat that a move makes and the one that it takes. */
        THREAT_APPEAL(2 * Threat.COUNT * Threat.COUNT),
        /** By rows and columns from the opponent's last move, then the same from the mover's. */
        NEARNESS_APPEAL(2 * NEAR * NEAR),
        /** For a cell that is forbidden to X, by the strongest pattern that O has on it. */
        TARGET_WORTH(LinePattern.COUNT);

        public final int size;

        Table(int size) {
            this.size = size;
        }
    }

    /** Worth is stored in this many parts of a point of {@link Scores}. */
    public static final int WORTH_UNIT = 16;
    /** A move with this much more appeal is e times as likely to be the best. */
    public static final int APPEAL_UNIT = 100;

    public static final int NEAR = 5;

    private static final int PAIRS = LinePattern.COUNT * (LinePattern.COUNT + 1) / 2;
    private static final int MOST_COUNTED = 3;

    private static final class Common {
        static final int[][] TABLES = read("weights.txt");
        static final Weights WEIGHTS = new Weights(TABLES, TABLES);
    }

    private final long[] firstWorth = new long[Shape.COUNT];
    private final long[] secondWorth = new long[Shape.COUNT];
    private final Side first;
    private final Side second;

    /** The tables for one side to move, with those that go by pairs of patterns summed for each shape. */
    private static final class Side {
        final int[][] tables;
        final int[] moverWorth;
        final int[] waiterWorth;
        final int[] attackAppeal;
        final int[] defenceAppeal;
        final int[] threatWorth;
        final int[] threatAppeal;
        final int[] nearnessAppeal;

        Side(int[][] tables) {
            this.tables = tables;
            moverWorth = new int[Shape.COUNT];
            waiterWorth = new int[Shape.COUNT];
            attackAppeal = new int[Shape.COUNT];
            defenceAppeal = new int[Shape.COUNT];
            threatWorth = tables[Table.THREAT_WORTH.ordinal()];
            threatAppeal = tables[Table.THREAT_APPEAL.ordinal()];
            nearnessAppeal = tables[Table.NEARNESS_APPEAL.ordinal()];
            for (int shape = 0; shape < Shape.COUNT; shape++) {
                for (int pair : pairsOf(shape)) {
                    moverWorth[shape] += tables[Table.MOVER_WORTH.ordinal()][pair];
                    waiterWorth[shape] += tables[Table.WAITER_WORTH.ordinal()][pair];
                    attackAppeal[shape] += tables[Table.ATTACK_APPEAL.ordinal()][pair];
                    defenceAppeal[shape] += tables[Table.DEFENCE_APPEAL.ordinal()][pair];
                }
            }
        }
    }

    public Weights(int[][] forX, int[][] forO) {
        first = new Side(forX);
        second = forO == forX ? first : new Side(forO);
        for (int shape = 0; shape < Shape.COUNT; shape++) {
            firstWorth[shape] = first.moverWorth[shape] + ((long) second.waiterWorth[shape] << 32);
            secondWorth[shape] = first.waiterWorth[shape] + ((long) second.moverWorth[shape] << 32);
        }
    }

    public static Weights shipped(Variant variant) {
        return Common.WEIGHTS;
    }

    /** Those of freestyle. */
    public static Weights shipped() {
        return shipped(Variant.FREESTYLE);
    }

    private static int[][] read(String name) {
        try (InputStream file = requireNonNull(Weights.class.getResourceAsStream(name))) {
            String numbers = new String(file.readAllBytes(), UTF_8).replaceAll("#.*", "");
            StringTokenizer tokens = new StringTokenizer(numbers);
            int[][] tables = new int[Table.values().length][];
            for (Table table : Table.values()) {
                tables[table.ordinal()] = new int[table.size];
                for (int index = 0; index < table.size; index++) {
                    tables[table.ordinal()][index] = Integer.parseInt(tokens.nextToken());
                }
            }
            return tables;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Side side(int mover) {
        return mover == 0 ? first : second;
    }

    public int[] table(int mover, Table table) {
        return side(mover).tables[table.ordinal()];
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

    int targetWorth(int mover, int shapeOfO) {
        return table(mover, Table.TARGET_WORTH)[targetWorthIndex(shapeOfO)];
    }

    public static int targetWorthIndex(int shapeOfO) {
        return Shape.pattern(shapeOfO, 0);
    }

    /** A cell's worth with side 0 to move, plus 2^32 times its worth with side 1 to move. */
    long worth(int firstShape, int secondShape) {
        return firstWorth[firstShape] + secondWorth[secondShape];
    }

    public int evaluate(int worthOfShapes, ThreatMap threats, int mover) {
        int[] threatWorth = side(mover).threatWorth;
        int worth = worthOfShapes;
        for (int threat = Threat.OPEN_THREE; threat <= Threat.DOUBLE_FOUR; threat++) {
            worth += threatWorth[threatWorthIndex(0, threat, threats.count(mover, threat))];
            worth += threatWorth[threatWorthIndex(1, threat, threats.count(mover ^ 1, threat))];
        }
        return Scores.asEstimate(worth / WORTH_UNIT);
    }

    public static int threatWorthIndex(int waiting, int threat, int cells) {
        return (waiting * Threat.COUNT + threat) * (MOST_COUNTED + 1) + Math.min(MOST_COUNTED, cells);
    }

    /** How likely a cell is to be the best move, before nearness is added. */
    public int appeal(Position position, int cell, boolean defending) {
        int mover = position.toMove();
        Side side = side(mover);
        return side.attackAppeal[position.shape(mover, cell)]
                + side.defenceAppeal[position.shape(mover ^ 1, cell)]
                + side.threatAppeal[threatAppealIndex(position, cell, defending)];
    }

    public static int threatAppealIndex(Position position, int cell, boolean defending) {
        int made = position.threat(position.toMove(), cell);
        return ((defending ? Threat.COUNT : 0) + made) * Threat.COUNT + position.threat(position.toMove() ^ 1, cell);
    }

    /** The appeal that a cell gains from the last move and the one before it. */
    int nearness(int mover, int last, int beforeLast, int cell) {
        int[] appeal = side(mover).nearnessAppeal;
        return appeal[nearnessIndex(1, last, cell)] + appeal[nearnessIndex(2, beforeLast, cell)];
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
