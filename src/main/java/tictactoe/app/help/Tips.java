package tictactoe.app.help;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.engine.Level;
import tictactoe.game.Credit;
import tictactoe.game.Result;
import tictactoe.game.Round;
import tictactoe.game.Score;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.ui.Style;

/** Gives at most one tip a turn, at the moment when it is of use. Only for a terminal. */
public final class Tips implements Feature {
    private static final int GOMOKU_SIDE = 15;
    private static final int RESULTS_FOR_A_TIP = 2;

    private final Session session;
    private final Map<List<Object>, Score> results = new HashMap<>();
    private @Nullable Game seen;

    public Tips(Session session) {
        this.session = session;
    }

    @Override
    public void beforeDrawing() {
        Round round = session.round();
        if (session.view().isTerminal()
                && !round.game().equals(seen)
                && !round.computerToMove()
                && round.credit() != Credit.NONE) {
            round.result().map(this::afterAResult).orElseGet(this::duringAGame).ifPresent(session::say);
        }
        seen = round.game();
    }

    private Optional<String> duringAGame() {
        Round round = session.round();
        Board board = round.game().board();
        boolean tooEasy = isLarge() && isAgainstALevel() && round.level().compareTo(Level.EASY) <= 0;
        boolean hasForbidden = isLive()
                && !board.rule().isTwist()
                && board.legalCells().size() < board.emptyCells().size();
        return twistAim(board)
                .or(() -> once(isLive() ? "move.live" : "move.plain", session.exampleMove()))
                .or(() -> tooEasy ? once("large_board") : Optional.empty())
                .or(() -> hasForbidden ? once("forbidden") : Optional.empty())
                .or(() -> round.isBegun() ? once("hint") : Optional.empty());
    }

    private Optional<String> twistAim(Board board) {
        String key = "aim." + board.rule().id();
        return board.rule().isTwist() && session.isFirstTime(key)
                ? Optional.of(session.messages("help").get(key, board.rules().winLength()))
                : Optional.empty();
    }

    private Optional<String> afterAResult(Result result) {
        Score score = result.score();
        Score total =
                results.merge(List.of(result.game().rules(), result.game().rule(), result.level()), score, Score::plus);
        int level = result.level().number();
        if (score.drawn() > 0
                && total.drawn() % RESULTS_FOR_A_TIP == 0
                && !isLarge()
                && !result.game().rule().isTwist()) {
            return Optional.of(text(result.game().rules().longerSide() == 3 ? "twists" : "draws"));
        }
        if (score.lost() > 0 && isAgainstALevel()) {
            return total.lost() % RESULTS_FOR_A_TIP == 0 && level > 1
                    ? Optional.of(text("losses", level - 1))
                    : once("review");
        }
        if (score.won() > 0 && isAgainstALevel() && total.won() % RESULTS_FOR_A_TIP == 0) {
            return Optional.of(result.level() == Level.HARD ? text("top") : text("wins", level + 1));
        }
        return isLive() && result.seats().people() > 0 ? once("enter") : Optional.empty();
    }

    private boolean isLive() {
        return session.view().style() == Style.LIVE;
    }

    private boolean isAgainstALevel() {
        return session.round().seats().people() == 1 && session.program().isEmpty();
    }

    private boolean isLarge() {
        return session.round().game().rules().longerSide() >= GOMOKU_SIDE;
    }

    private Optional<String> once(String key, Object... arguments) {
        return session.isFirstTime(key) ? Optional.of(text(key, arguments)) : Optional.empty();
    }

    private String text(String key, Object... arguments) {
        return session.messages("help").get("tip." + key, arguments);
    }
}
