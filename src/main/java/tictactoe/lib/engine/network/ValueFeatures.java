package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Shape;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.Weights;
import tictactoe.rules.Variant;

/** What the value network sees: every cell's shapes, how many threats each side can make, and what they lead to. */
public final class ValueFeatures {
    private static final int THREATS = ShapeFeatures.END;
    /** By role, by whether the threat is a four, and by the grade of the line that leads from it to a crossing. */
    private static final int FOLLOW_UPS = THREATS + Weights.Table.THREAT_VALUE.size;

    /** By role. */
    private static final int LINKS = FOLLOW_UPS + 2 * 2 * Crossing.GRADES * Crossing.FEATURES;
    /** Standard, renju with X to move, and renju with O to move. */
    private static final int RULE = LINKS + 2 * Link.FEATURES;
    /** By the side to move, and by the grade of O's best line through a cell that is forbidden to X. */
    private static final int FORBIDDEN = RULE + 3;

    public static final int COUNT = FORBIDDEN + 2 * Crossing.GRADES;

    private ValueFeatures() {}

    /** Worked out afresh, as the trainer needs them. */
    public static void addAll(Position position, FeatureList features) {
        for (int cell = 0; cell < position.rules().rows() * Grid.STRIDE; cell++) {
            for (int role = 0; role < 2; role++) {
                int shape = position.shape(role ^ position.toMove(), cell);
                features.addUnlessZero(shape, ShapeFeatures.of(role, shape));
            }
        }
        addThreats(position, features);
    }

    /** All but the shapes. */
    static void addThreats(Position position, FeatureList features) {
        for (int role = 0; role < 2; role++) {
            for (int threat = Threat.OPEN_THREE; threat <= Threat.DOUBLE_FOUR; threat++) {
                int cells = position.threats().count(role ^ position.toMove(), threat);
                features.add(THREATS + Weights.threatValueIndex(role, threat, cells));
                if (cells > 0) {
                    addFollowUps(position, role, threat, features);
                }
            }
        }
        if (position.variant() != Variant.FREESTYLE) {
            features.add(RULE + (position.variant() == Variant.RENJU ? 1 + position.toMove() : 0));
        }
        for (int cell = position.nextForbiddenToX(Grid.NO_CELL); cell >= 0; cell = position.nextForbiddenToX(cell)) {
            features.add(FORBIDDEN + 2 * Crossing.grade(Shape.pattern(position.shape(1, cell), 0)) + position.toMove());
        }
    }

    /** The links of each such threat, and the crossings that it would support. */
    private static void addFollowUps(Position position, int role, int threat, FeatureList features) {
        int side = role ^ position.toMove();
        int group = (2 * role + (threat >= Threat.FOUR ? 1 : 0)) * Crossing.GRADES;
        ThreatMap threats = position.threats();
        for (int cell = threats.first(side, threat); cell >= 0; cell = threats.next(side, threat, cell)) {
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int grade = Crossing.grade(position.pattern(side, cell, direction));
                int cells = Crossing.inReach(position, side, cell, direction);
                Link.add(position, side, cell, direction, cells, LINKS + role * Link.FEATURES, features);
                if (grade >= Crossing.OPEN_TWO_GRADE) {
                    Crossing.add(
                            position,
                            side,
                            cell,
                            direction,
                            cells,
                            FOLLOW_UPS + (group + grade) * Crossing.FEATURES,
                            features);
                }
            }
        }
    }
}
