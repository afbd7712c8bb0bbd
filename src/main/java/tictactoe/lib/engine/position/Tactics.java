package tictactoe.lib.engine.position;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** The moves that need no search. */
public final class Tactics {
    private Tactics() {}

    /**
     * The moves that complete a line; without one, those that block a line; without one, those that make the given
     * threat. Where every block is forbidden the game is lost, and the list holds some other legal move. An X
     * with only forbidden cells has {@link Grid#PASS}.
     */
    public static List<Integer> forcedMoves(Position position, int threat) {
        int mover = position.toMove();
        if (position.threats().has(mover, Threat.FIVE)) {
            return cells(position, mover, Threat.FIVE);
        }
        if (position.hasNoLegalCell()) {
            return position.isFull() ? List.of() : List.of(Grid.PASS);
        }
        if (!position.threats().has(mover ^ 1, Threat.FIVE)) {
            return cells(position, mover, threat);
        }
        List<Integer> blocks = cells(position, mover ^ 1, Threat.FIVE);
        blocks.removeIf(position::isForbidden);
        return blocks.isEmpty() ? List.of(answer(position, Threat.FIVE)) : blocks;
    }

    /** The first legal cell on which the opponent would make a threat, or else any legal cell, or else a pass. */
    public static int answer(Position position, int threat) {
        if (position.hasNoLegalCell()) {
            return Grid.PASS;
        }
        int opponent = position.toMove() ^ 1;
        int cell = position.threats().first(opponent, threat);
        while (cell >= 0 && position.isForbidden(cell)) {
            cell = position.threats().next(opponent, threat, cell);
        }
        for (int other = 0; cell < 0; other++) {
            cell = position.canPlay(other) ? other : cell;
        }
        return cell;
    }

    /** Whether the opponent has two cells that complete a line, or one that is forbidden to the side to move. */
    public static boolean cannotBlock(Position position) {
        int opponent = position.toMove() ^ 1;
        int fives = position.threats().count(opponent, Threat.FIVE);
        return fives > 1
                || (fives == 1 && position.isForbidden(position.threats().first(opponent, Threat.FIVE)));
    }

    /** In renju the first stone goes on the centre. */
    public static Optional<Cell> requiredFirstStone(Board board) {
        boolean required = board.markCount() == 0 && board.rule() == Variant.RENJU;
        return required ? Optional.of(board.rules().centre()) : Optional.empty();
    }

    /** Where to open: on a large board the patterns cannot tell one inner cell from another. */
    public static List<Cell> centralCells(Rules rules) {
        return rules.cells().stream()
                .filter(cell -> Math.abs(2 * cell.row() - rules.rows() - 1) <= 2
                        && Math.abs(2 * cell.column() - rules.columns() - 1) <= 2)
                .toList();
    }

    public static List<Integer> cells(Position position, int side, int threat) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = position.threats().first(side, threat);
                cell >= 0;
                cell = position.threats().next(side, threat, cell)) {
            cells.add(cell);
        }
        return cells;
    }
}
