package tictactoe.lib.coach;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * A move for the side to move. In renju it may be {@link Cell#PASS}, and so may the loser's moves in the line.
 *
 * @param proved the result with best play after the move, or null if the move is a guess
 * @param onlyMove whether every other move is proved to lose
 * @param line how a proved win goes on, from this move to the completed line; empty if there is none to show
 * @param win how many moves a proved win takes. The line may be shorter, as it meets just one defence
 */
public record Advice(
        Board board, Cell move, @Nullable Outcome proved, boolean onlyMove, List<Cell> line, Value.@Nullable Win win) {

    static Advice guess(Board board, Cell move) {
        return new Advice(board, move, null, false, List.of(), null);
    }

    public Mark mover() {
        return board.toMove();
    }

    /** A cell of the line that the loser needs, and that renju forbids to it. */
    public Optional<Cell> forbiddenDefence() {
        Board position = board;
        for (int step = 0; step + 1 < line.size(); step += 2) {
            position = position.play(line.get(step));
            for (Cell cell : line.subList(step + 1, Math.min(line.size(), step + 3))) {
                if (position.forbidden(cell).isPresent()) {
                    return Optional.of(cell);
                }
            }
            position = position.after(line.get(step + 1));
        }
        return Optional.empty();
    }
}
