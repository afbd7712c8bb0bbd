package tictactoe.coach;

import tictactoe.engine.Analyst;
import tictactoe.engine.Effort;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;

/** Gives hints. It shares nothing with the computer player, so asking changes no game. */
public final class Coach {
    private Coach() {}

    /** The best move that the coach can find in an unfinished position, or has found when its thread is interrupted. */
    public static Advice hint(Board board) {
        Analyst analyst = new Analyst(board.rules(), Effort.COACH_TABLE_BYTES);
        return explain(board, analyst.choose(board, Effort.hint(board), new Dice(0)));
    }

    static Advice explain(Board board, Analyst.Choice choice) {
        Proof proof = choice.proof();
        Reason reason = Reason.of(board, choice.move(), proof);
        return new Advice(board.toMove(), choice.move(), reason, proof == null ? null : proof.outcome(), choice.line());
    }
}
