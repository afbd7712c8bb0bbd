package tictactoe.features.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/**
 * A few marks near the centre. Left alone, strong levels would play a handful of games over and over, turned or
 * mirrored, and a score would rest on those. The levels of a twist vary by themselves.
 */
final class RandomOpening {
    /** X gets two random marks and O only one, which lessens the advantage of moving first. */
    private static final int MARKS = 3;

    private static final int REACH = 3;

    /** With less room or a shorter line, three marks at random would often decide the game. */
    private static final int MIN_SIDE = 7;

    private static final int MIN_WIN_LENGTH = 5;

    private RandomOpening() {}

    static Game of(Game start, long seed, int gameNumber) {
        Rules rules = start.rules();
        if (start.rule().isTwist()
                || Math.min(rules.rows(), rules.columns()) < MIN_SIDE
                || rules.winLength() < MIN_WIN_LENGTH) {
            return start;
        }
        List<Cell> central = new ArrayList<>(rules.cells());
        Cell centre = rules.centre();
        central.removeIf(cell ->
                Math.abs(cell.row() - centre.row()) > REACH || Math.abs(cell.column() - centre.column()) > REACH);
        SplitMix64.forPosition(seed, gameNumber, start.board()).shuffle(central);
        if (start.variant() == Variant.RENJU) {
            Collections.swap(central, 0, central.indexOf(centre));
        }
        Game game = start;
        for (Cell cell : central.subList(0, MARKS)) {
            game = game.play(cell);
        }
        return game;
    }
}
