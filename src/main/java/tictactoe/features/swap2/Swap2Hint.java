package tictactoe.features.swap2;

import java.util.List;
import tictactoe.core.game.Turn;
import tictactoe.core.loop.Session;
import tictactoe.lib.engine.Level;
import tictactoe.lib.players.Swap2;
import tictactoe.lib.players.Swap2.Choice;
import tictactoe.lib.players.Swap2.Stage;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** The coach's advice in an opening. The usual hint, the best move for the mark in turn, would only hand over the better side. */
final class Swap2Hint {
    private Swap2Hint() {}

    /** False if the position on show is in no opening. */
    static boolean give(Session session) {
        Turn turn = session.round().turn();
        Stage stage = Swap2.stage(turn);
        if (stage == Stage.SETTLED || !turn.game().equals(session.game())) {
            return false;
        }
        Board board = turn.game().board();
        session.searchOrStop(
                progress -> stage.choices().isEmpty()
                        ? Level.HARD.balancingStones(board, turn.seed(), turn.round())
                        : Level.HARD.swap2(board, turn.seed(), turn.round()),
                advice -> advice.ifPresent(stones -> say(session, stage, stones)));
        return true;
    }

    private static void say(Session session, Stage stage, List<Cell> stones) {
        String kind =
                Choice.of(stage, stones).map(Choice::id).orElse(stage.choices().isEmpty() ? "place" : "keep");
        session.say("swap2.hint." + kind, session.labels().list(stones.stream().map(session.labels()::cell)));
    }
}
