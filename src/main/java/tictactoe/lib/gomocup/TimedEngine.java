package tictactoe.lib.gomocup;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.TimedPlayer;
import tictactoe.lib.players.Bot;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Plays as well as the manager's limits allow. */
final class TimedEngine implements Bot {
    /** A search is reused for as long as these stay the same. */
    private record Setup(Board empty, long tableBytes) {}

    private final SearchAllowance limits;
    private final BooleanSupplier moveIsWanted;
    private boolean warmedUp;
    private @Nullable Setup setup;
    private @Nullable TimedPlayer search;
    private @Nullable String detail;

    TimedEngine(SearchAllowance limits, BooleanSupplier moveIsWanted) {
        this.limits = limits;
        this.moveIsWanted = moveIsWanted;
    }

    @Override
    public String name() {
        return "tictactoe";
    }

    /** Has the JVM compile the search before the first move is timed, unless the manager is already timing it. */
    @Override
    public void prepare(Game game) {
        if (!warmedUp) {
            TimedPlayer.warmUp(game.rules(), game.variant(), moveIsWanted);
        }
        warmedUp = true;
    }

    @Override
    public Cell move(Game game, long seed, int round) {
        TimedPlayer.Choice choice = searchFor(game).move(game.board(), timeLeft(), limits.nodes());
        String score = choice.depth() == 0 ? "none" : String.valueOf(choice.score());
        detail = "depth " + choice.depth() + " score " + score + " nodes " + choice.nodes();
        return choice.cell();
    }

    @Override
    public List<Cell> swap2(Game game, long seed, int round) {
        detail = null;
        return searchFor(game).swap2(game.board(), timeLeft(), limits.nodes(), seed, round);
    }

    private TimedPlayer searchFor(Game game) {
        Setup needed = new Setup(Board.init(game.rules(), game.variant()), limits.tableBytes());
        if (search == null || !needed.equals(setup)) {
            clearTable();
            limits.memory().collectGarbage();
            search = new TimedPlayer(needed.empty(), needed.tableBytes());
            setup = needed;
        }
        return search;
    }

    private Duration timeLeft() {
        return Duration.ofMillis(limits.searchMillis());
    }

    /** The depth, score and nodes of the last search, if there was one. */
    Optional<String> detail() {
        return Optional.ofNullable(detail);
    }

    void clearTable() {
        search = null;
    }
}
