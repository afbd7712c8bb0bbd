package tictactoe.console.tips;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.console.Computer;
import tictactoe.console.Follower;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.session.Event;

/** Gives at most one tip a turn, at the moment when it is of use. */
public final class Tips implements Follower {
    private static final int GOMOKU_SIDE = 15;
    private static final int RESULTS_FOR_A_TIP = 2;

    private final Table table;
    private final Set<String> given = new HashSet<>();
    // The results at this level, on this board, that no tip has answered yet.
    private int wins;
    private int draws;
    private int losses;
    private @Nullable Rules rules;

    public Tips(Table table) {
        this.table = table;
    }

    @Override
    public List<Item> follow(List<Event> events) {
        if (isAnotherBoard() || events.stream().anyMatch(Event.LevelSet.class::isInstance)) {
            rules = table.game().rules();
            wins = 0;
            draws = 0;
            losses = 0;
        }
        if (events.isEmpty()
                || table.round().computerToMove()
                || !table.session().counts()) {
            return List.of();
        }
        Event last = events.get(events.size() - 1);
        Optional<String> tip = last instanceof Event.Finished ? afterAResult() : duringAGame(last);
        return Item.lines(tip.stream().toList());
    }

    /** A record's own equals is linked at run time, which would slow the start. */
    private boolean isAnotherBoard() {
        Rules now = table.game().rules();
        return rules == null
                || now.rows() != rules.rows()
                || now.columns() != rules.columns()
                || now.winLength() != rules.winLength();
    }

    private Optional<String> duringAGame(Event last) {
        if (!(last instanceof Event.Started || last instanceof Event.Played)) {
            return Optional.empty();
        }
        Board board = table.game().board();
        String example = table.labels().cell(board.rules().centre());
        boolean tooEasy =
                isLarge() && isAgainstALevel() && table.round().level().compareTo(Level.EASY) <= 0;
        return once(table.view().style() == View.Style.LIVE ? "move.live" : "move.plain", example)
                .or(() -> tooEasy ? once("large_board") : Optional.empty())
                .or(() -> marksForbiddenCells(board) ? once("forbidden") : Optional.empty())
                .or(() -> last instanceof Event.Played ? once("hint") : Optional.empty());
    }

    private boolean marksForbiddenCells(Board board) {
        return table.view().style() == View.Style.LIVE
                && board.variant().restricts(board.toMove())
                && board.legalCells().size() < board.emptyCells().size();
    }

    private Optional<String> afterAResult() {
        Optional<Mark> winner = table.game().outcome().winner();
        if (winner.isEmpty()) {
            return ++draws % RESULTS_FOR_A_TIP == 0 && !isLarge() ? Optional.of(text("draws")) : playOn();
        }
        if (!isAgainstALevel()) {
            return playOn();
        }
        int level = table.round().level().number();
        if (table.round().seating().isComputer(winner.get())) {
            boolean stepDown = ++losses % RESULTS_FOR_A_TIP == 0 && level > 1;
            return stepDown ? Optional.of(text("losses", level - 1)) : once("review");
        }
        if (++wins % RESULTS_FOR_A_TIP != 0) {
            return playOn();
        }
        return Optional.of(level < Level.HARD.number() ? text("wins", level + 1) : text("top"));
    }

    private Optional<String> playOn() {
        return table.view().style() == View.Style.LIVE
                        && table.round().seating().people() > 0
                ? once("enter")
                : Optional.empty();
    }

    private boolean isAgainstALevel() {
        return table.round().seating().people() == 1 && table.opponent() instanceof Computer;
    }

    private boolean isLarge() {
        return table.game().rules().longerSide() >= GOMOKU_SIDE;
    }

    private Optional<String> once(String key, Object... arguments) {
        return given.add(key) ? Optional.of(text(key, arguments)) : Optional.empty();
    }

    private String text(String key, Object... arguments) {
        return table.messages().get("tip." + key, arguments);
    }
}
