package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.position.FourSearch;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Tactics;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Weights;
import tictactoe.engine.position.Win;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;

/** The levels that a person should be able to beat: they look at the board, but do not search it. */
final class CasualPlayer {
    private static final int LONGEST_COMBINATION = 5;
    /** Medium picks among all moves that look nearly as good as the best. */
    private static final int NEARLY_AS_GOOD = Weights.APPEAL_UNIT;

    /** Now and then it picks among more, or nobody could beat it when it opens on 3x3. */
    private static final int QUIET_MOVES_PER_LAPSE = 3;

    private static final int CHOICES_IN_A_LAPSE = 7;

    private final Board board;
    private final Dice dice;
    private final Position position;

    CasualPlayer(Board board, Dice dice) {
        this.board = board;
        this.dice = dice;
        position = new Position(board.rules(), Weights.shipped());
        position.setUp(board);
    }

    /** Wins, blocks, or else plays next to any mark. */
    Cell easy() {
        List<Integer> forced = Tactics.forcedMoves(position, Threat.FIVE);
        if (!forced.isEmpty()) {
            return Grid.cell(dice.pick(forced));
        }
        List<Cell> beside =
                board.emptyCells().stream().filter(this::isBesideAMark).toList();
        return dice.pick(beside.isEmpty() ? Tactics.centralCells(board.rules()) : beside);
    }

    private boolean isBesideAMark(Cell cell) {
        return Stream.of(Direction.values())
                .anyMatch(direction ->
                        board.at(cell.step(direction, 1)) != null || board.at(cell.step(direction, -1)) != null);
    }

    /** Also makes and stops two threats at once, and wins by one four more, but never asks what the reply will be. */
    Cell medium() {
        List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
        if (!forced.isEmpty()) {
            return Grid.cell(dice.pick(forced));
        }
        if (board.markCount() == 0) {
            return dice.pick(Tactics.centralCells(board.rules()));
        }
        int win = winByFours();
        if (win != Win.NONE && Win.plies(win) <= LONGEST_COMBINATION) {
            return Grid.cell(Win.move(win));
        }
        // Taking the cell is not always enough, which is how a person beats this level on 3x3.
        List<Integer> dangers = Tactics.cells(position, position.toMove() ^ 1, Threat.DOUBLE_FOUR);
        return Grid.cell(dangers.isEmpty() ? appealingMove() : dice.pick(dangers));
    }

    private int winByFours() {
        Optional<Integer> win = Budget.attempt(() -> Optional.of(new FourSearch(position).find(Budget.unlimited())));
        position.undoTo(board.markCount());
        return win.orElse(Win.NONE);
    }

    private int appealingMove() {
        MoveList moves = new MoveList(position);
        moves.fillWithAllReplies();
        int choices = dice.below(QUIET_MOVES_PER_LAPSE) == 0 ? Math.min(CHOICES_IN_A_LAPSE, moves.size()) : 1;
        while (choices < moves.size() && moves.appeal(choices) + NEARLY_AS_GOOD >= moves.appeal(0)) {
            choices++;
        }
        return moves.cell(dice.below(choices));
    }
}
