package tictactoe.lib.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Threat;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

/** Unfinished positions for tests. */
public final class Positions {
    private Positions() {}

    public static List<Board> everyClassic() {
        return Games.everyPosition(Rules.of(3, 3)).stream()
                .filter(game -> !game.isOver())
                .map(Game::board)
                .toList();
    }

    /**
     * Random play that mostly blocks threats and never completes a line, down to {@code empty} cells, or until it has
     * to stop. Purely random positions are nearly all won at once, which would test little.
     */
    static Board tense(Rules rules, int empty, Random random) {
        Position position = Position.of(Board.init(rules));
        Board board = Board.init(rules);
        while (rules.cellCount() - board.markCount() > empty) {
            List<Cell> cells = new ArrayList<>(board.emptyCells());
            Collections.shuffle(cells, random);
            int mover = position.toMove();
            cells.removeIf(cell -> position.threat(mover, Grid.number(cell)) == Threat.FIVE);
            if (random.nextInt(8) > 0) {
                cells.sort(Comparator.comparing(cell -> position.threat(mover ^ 1, Grid.number(cell)) != Threat.FIVE));
            }
            if (cells.isEmpty()) {
                break;
            }
            board = board.play(cells.get(0));
            position.play(Grid.number(cells.get(0)));
        }
        return board;
    }
}
