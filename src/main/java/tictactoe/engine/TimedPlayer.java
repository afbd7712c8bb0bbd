package tictactoe.engine;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Weights;
import tictactoe.engine.search.IterativeDeepening;
import tictactoe.engine.search.TranspositionTable;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The engine on a clock, for tournaments. Unlike level hard, it keeps its table from move to move. */
public final class TimedPlayer {

    private static final int WARM_UP_MOVES = 30;
    private static final int WARM_UP_NODES = 4_000;

    private final Position position;
    private final TranspositionTable table;
    private final IterativeDeepening deepening;
    private final Dice dice = new Dice(0);

    public TimedPlayer(Rules rules, long tableBytes) {
        position = new Position(rules, Weights.shipped());
        table = new TranspositionTable(rules, tableBytes);
        deepening = new IterativeDeepening(position, table);
    }

    /** Plays a few quick moves, so that the JVM has loaded and compiled the search before a clock runs. */
    public static void warmUp(Rules rules) {
        TimedPlayer player = new TimedPlayer(rules, 1 << 16);
        Map<Cell, Mark> marks = new LinkedHashMap<>();
        for (int move = 0; move < WARM_UP_MOVES; move++) {
            Mark mover = Mark.values()[move % 2];
            player.search(marks, mover, Budget.ofNodes(WARM_UP_NODES)).ifPresent(cell -> marks.put(cell, mover));
        }
    }

    /**
     * The best move found within the time, or until the thread is interrupted. The marks need not come from alternating
     * moves. Empty if they hold a line or fill the board.
     */
    public Optional<Cell> move(Map<Cell, Mark> marks, Mark mover, Duration time) {
        return search(marks, mover, Budget.ofTime(time));
    }

    private Optional<Cell> search(Map<Cell, Mark> marks, Mark mover, Budget budget) {
        if (!position.setUp(marks, mover)) {
            return Optional.empty();
        }
        table.age();
        return Optional.of(Grid.cell(deepening.choose(budget, dice)));
    }
}
