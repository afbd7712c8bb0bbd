package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Weights;

/** What the policy network sees: the state of the game, and around one move its shapes, neighbours and crossings. */
public final class MoveFeatures {
    /** The plain evaluation is a feature, in up to this many steps to either side of even. */
    private static final int MAX_LEAD = 5;

    private static final int FAR_FROM_EDGE = 5;

    private static final int LEAD = ShapeFeatures.END;
    private static final int BEST_THREAT = LEAD + 2 * MAX_LEAD + 1;
    private static final int THREATS = BEST_THREAT + 2 * Threat.COUNT;
    private static final int NEARNESS = THREATS + Weights.Table.THREAT_POLICY.size;
    private static final int EDGE = NEARNESS + Weights.Table.NEARNESS_POLICY.size;
    /** By both sides' patterns in one direction. */
    private static final int BOTH_PATTERNS = EDGE + FAR_FROM_EDGE + 1;
    /** By the two cells to each side in one direction, and whether that is a diagonal. */
    private static final int NEIGHBOURS = BOTH_PATTERNS + 16 * 16;

    /** The crossings that the move supports, those that it spoils, and those that an answer to its threat would take. */
    private static final int SUPPORTED = NEIGHBOURS + 16 * 16 * 2;

    private static final int SPOILED = SUPPORTED + Crossing.GRADES * Crossing.FEATURES;
    private static final int INVITED = SPOILED + Crossing.GRADES * Crossing.FEATURES;

    public static final int COUNT = INVITED + Crossing.GRADES * Crossing.FEATURES;

    private final Position position;

    public MoveFeatures(Position position) {
        this.position = position;
    }

    /** Those that all moves of the position share. */
    public void addShared(FeatureList features) {
        int lead = 2 * position.evaluate() / Scores.ODDS_UNIT;
        features.add(LEAD + MAX_LEAD + Math.max(-MAX_LEAD, Math.min(MAX_LEAD, lead)));
        for (int role = 0; role < 2; role++) {
            int best = Threat.DOUBLE_FOUR;
            while (best > Threat.NONE && !position.threats().has(role ^ position.toMove(), best)) {
                best--;
            }
            features.add(BEST_THREAT + 2 * best + role);
        }
    }

    /** Those of the move on one cell. */
    public void addOwn(int cell, FeatureList features) {
        int mover = position.toMove();
        boolean defending = position.threats().has(mover ^ 1, Threat.DOUBLE_FOUR);
        features.add(ShapeFeatures.of(0, position.shape(mover, cell)));
        features.add(ShapeFeatures.of(1, position.shape(mover ^ 1, cell)));
        features.add(THREATS + Weights.threatPolicyIndex(position, cell, defending));
        features.add(NEARNESS + Weights.nearnessIndex(1, position.recentMove(1), cell));
        features.add(NEARNESS + Weights.nearnessIndex(2, position.recentMove(2), cell));
        features.add(EDGE + Math.min(FAR_FROM_EDGE, stepsToEdge(cell)));
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int own = position.pattern(mover, cell, direction);
            int theirs = position.pattern(mover ^ 1, cell, direction);
            features.add(BOTH_PATTERNS + 16 * own + theirs);
            features.add(NEIGHBOURS + 2 * neighbours(cell, direction) + direction / 2);
            addCrossings(cell, direction, Crossing.grade(own), Crossing.grade(theirs), features);
        }
    }

    private void addCrossings(int cell, int direction, int ownGrade, int theirGrade, FeatureList features) {
        int mover = position.toMove();
        int ownLine = Crossing.inReach(position, mover, cell, direction);
        int theirLine = Crossing.inReach(position, mover ^ 1, cell, direction);
        Crossing.add(position, mover, cell, direction, ownLine, SUPPORTED + ownGrade * Crossing.FEATURES, features);
        Crossing.add(
                position, mover ^ 1, cell, direction, theirLine, SPOILED + theirGrade * Crossing.FEATURES, features);
        if (ownGrade >= Crossing.FORCING_GRADE) {
            Crossing.add(
                    position, mover ^ 1, cell, direction, ownLine, INVITED + ownGrade * Crossing.FEATURES, features);
        }
    }

    private int stepsToEdge(int cell) {
        int rows = Math.min(Grid.row(cell), position.rules().rows() - 1 - Grid.row(cell));
        return Math.min(rows, Math.min(Grid.column(cell), position.rules().columns() - 1 - Grid.column(cell)));
    }

    /** Four bits for each way along the line, in an order that a mirror does not change. */
    private int neighbours(int cell, int direction) {
        int line = Grid.line(cell, direction);
        int place = Grid.place(cell, direction);
        int own = position.usable(line, position.toMove()) << 2 >>> place;
        int theirs = position.usable(line, position.toMove() ^ 1) << 2 >>> place;
        int behind = (own & 3) << 2 | (theirs & 3);
        int ahead = (own & 8) | (own >> 2 & 4) | (theirs >> 2 & 2) | (theirs >> 4 & 1);
        return 16 * Math.max(ahead, behind) + Math.min(ahead, behind);
    }
}
