package tictactoe.lib.format.transcript;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** The position from which a file's game is played: all that happens up to its last set-up stone. */
final class StartPosition {
    private final Rules rules;
    private final Variant variant;
    private final List<Step> steps;
    private final Map<Cell, Mark> stones = new LinkedHashMap<>();
    private int end;
    private @Nullable Mark toMove;

    StartPosition(Rules rules, Variant variant, List<Step> steps) throws InvalidFileException {
        this.rules = rules;
        this.variant = variant;
        this.steps = steps;
        end = steps.size();
        while (end > 0 && !(steps.get(end - 1) instanceof Step.Fill)) {
            end--;
        }
        while (end < steps.size() && steps.get(end) instanceof Step.Turn) {
            end++;
        }
        for (Step step : steps.subList(0, end)) {
            apply(step);
        }
        if (end > 0 && end < steps.size() && steps.get(end) instanceof Step.Play first && first.cell() != null) {
            toMove = first.mark();
        }
    }

    private void apply(Step step) throws InvalidFileException {
        if (step instanceof Step.Turn turn) {
            toMove = turn.mark();
        } else if (step instanceof Step.Fill fill) {
            fill(onBoard(fill.from(), step), onBoard(fill.to(), step), fill.mark());
        } else if (step instanceof Step.Play move && move.cell() != null && move.mark() != null) {
            toMove = null;
            if (stones.put(onBoard(move.cell(), step), move.mark()) != null) {
                throw new InvalidFileException(Illegal.TAKEN, step.source());
            }
        }
    }

    private void fill(Cell from, Cell to, @Nullable Mark mark) {
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            int lastColumn = Math.max(from.column(), to.column());
            for (int column = Math.min(from.column(), to.column()); column <= lastColumn; column++) {
                stones.compute(new Cell(row, column), (cell, before) -> mark);
            }
        }
    }

    private Cell onBoard(Cell cell, Step step) throws InvalidFileException {
        if (!rules.contains(cell)) {
            throw new InvalidFileException(Illegal.OFF_BOARD, step.source());
        }
        return cell;
    }

    List<Step> laterSteps() {
        return steps.subList(end, steps.size());
    }

    boolean sideIsGuessed() {
        return toMove == null && lead() != 0 && lead() != 1;
    }

    /** Freestyle stones become moves if some order reaches them, so that they can be undone and reviewed. */
    Game start(boolean keepSetUp) throws InvalidFileException {
        Board board;
        try {
            board = Board.setUp(rules, variant, stones, toMove != null ? toMove : lead() == 1 ? Mark.O : Mark.X);
        } catch (IllegalArgumentException bothHaveLines) {
            throw steps.get(end - 1).source().refuse(Problem.TWO_WINNERS);
        }
        boolean alternate = lead() == (board.toMove() == Mark.X ? 0 : 1);
        return keepSetUp || variant != Variant.FREESTYLE || !alternate
                ? Game.from(board)
                : asMoves().orElse(Game.from(board));
    }

    /** If the stones hold a line, only some of them can have come last. */
    private Optional<Game> asMoves() {
        List<Cell> crosses = cellsOf(Mark.X);
        List<Cell> noughts = cellsOf(Mark.O);
        List<Cell> lastMover = lead() == 1 ? crosses : noughts;
        for (int attempt = 0; attempt <= lastMover.size(); attempt++) {
            Game game = Game.start(rules);
            for (int move = 0; move < stones.size() && !game.isOver(); move++) {
                game = game.play((move % 2 == 0 ? crosses : noughts).get(move / 2));
            }
            if (game.board().markCount() == stones.size()) {
                return Optional.of(game);
            }
            Collections.rotate(lastMover, 1);
        }
        return Optional.empty();
    }

    private int lead() {
        return cellsOf(Mark.X).size() - cellsOf(Mark.O).size();
    }

    private List<Cell> cellsOf(Mark mark) {
        List<Cell> cells = new ArrayList<>(stones.keySet());
        cells.removeIf(cell -> stones.get(cell) != mark);
        return cells;
    }
}
