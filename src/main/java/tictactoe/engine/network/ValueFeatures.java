package tictactoe.engine.network;

import tictactoe.engine.position.Grid;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.ThreatMap;
import tictactoe.engine.position.Weights;

/** What the value network sees: every cell's shapes, how many threats each side can make, and what they lead to. */
public final class ValueFeatures {
    private static final int THREATS = ShapeFeatures.END;
    /** By role, by whether the threat is a four, and by the grade of the line that leads from it to a crossing. */
    private static final int FOLLOW_UPS = THREATS + Weights.Table.THREAT_VALUE.size;

    public static final int COUNT = FOLLOW_UPS + 2 * 2 * Crossing.GRADES * Crossing.FEATURES;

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
    }

    /** The crossings that each such threat would support. */
    private static void addFollowUps(Position position, int role, int threat, FeatureList features) {
        int side = role ^ position.toMove();
        int group = (2 * role + (threat >= Threat.FOUR ? 1 : 0)) * Crossing.GRADES;
        ThreatMap threats = position.threats();
        for (int cell = threats.first(side, threat); cell >= 0; cell = threats.next(side, threat, cell)) {
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int grade = Crossing.grade(position.pattern(side, cell, direction));
                if (grade >= Crossing.OPEN_TWO_GRADE) {
                    int cells = Crossing.inReach(position, side, cell, direction);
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
