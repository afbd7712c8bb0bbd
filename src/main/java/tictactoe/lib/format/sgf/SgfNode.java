package tictactoe.lib.format.sgf;

import java.util.List;
import tictactoe.core.game.NodeProperties;

/**
 * A node of a file, with the brackets around it.
 *
 * @param opens whether it starts a game or a variation
 * @param values those of the properties that we read
 * @param unused all other properties
 * @param closes how many variations end with it, the game itself included
 */
record SgfNode(boolean opens, List<SgfValue> values, NodeProperties unused, int closes) {
    boolean hasMove() {
        for (SgfValue value : values) {
            if (SgfSteps.MOVES.contains(value.name())) {
                return true;
            }
        }
        return false;
    }
}
