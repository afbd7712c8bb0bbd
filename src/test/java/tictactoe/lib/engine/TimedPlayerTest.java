package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.position.Scores;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

class TimedPlayerTest {
    /** O opens on the edge, so X wins, and the search sees that before it is a matter of fours. */
    @Test
    void theScoreAnnouncesOnlyAResultThatIsProved() {
        List<Integer> scores = new ArrayList<>();
        for (int column = 1; column <= 4; column++) {
            Board board = Board.init(Rules.of(15, 15)).play(new Cell(8, 8)).play(new Cell(1, column));
            TimedPlayer player = new TimedPlayer(board, 1 << 20);
            while (!board.outcome().isOver()) {
                TimedPlayer.Choice choice = player.move(board, Duration.ofHours(1), 10_000);
                if (Scores.isWin(choice.score())) {
                    assertThat(new Engine(board, 1 << 20)
                                    .prove(board, Budget.ofNodes(100_000))
                                    .map(Proof::outcome))
                            .contains(Outcome.winFor(board.toMove()));
                }
                scores.add(choice.score());
                board = board.play(choice.cell());
            }
        }
        assertThat(scores).contains(Scores.MAX_ESTIMATE).anyMatch(Scores::isWin).noneMatch(Scores::isLoss);
    }
}
