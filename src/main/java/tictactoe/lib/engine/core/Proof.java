package tictactoe.lib.engine.core;

import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/**
 * The proved result of an unfinished position with best play, and a move that keeps it. In renju that may be
 * {@link Cell#PASS}, though never for the winner.
 *
 * @param onlyMove whether it is also proved that there are other moves, and that each of them loses
 */
public record Proof(Outcome outcome, Cell move, boolean onlyMove) {
    public Proof(Outcome outcome, Cell move) {
        this(outcome, move, false);
    }
}
