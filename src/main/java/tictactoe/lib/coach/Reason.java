package tictactoe.lib.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/** What a move does on the board. It never rests on a search, so a player can check it by looking. */
public sealed interface Reason {
    record Wins(LineShape line) implements Reason {}

    /** The opponent would have completed this line. */
    record Blocks(LineShape line) implements Reason {}

    /** It makes a four, and renju forbids the opponent the cell that blocks it. */
    record Traps(LineShape four, Cell block) implements Reason {}

    /** One line or two, the stronger first. */
    record Makes(List<LineShape> lines) implements Reason {}

    /** The opponent could make a double threat, such as this one, and now cannot. */
    record Stops(ThreatCell threat) implements Reason {}

    /** The opponent would have made these lines on the same cell. */
    record Takes(List<LineShape> lines) implements Reason {}

    /** The number of windows through the cell that the mover could still win on, and the same for the opponent. */
    record Claims(int own, int theirs) implements Reason {}

    /** The most pressing thing that a legal move does. */
    static Reason of(Board board, Cell move) {
        Mark mover = board.toMove();
        Mark opponent = mover.opponent();
        List<LineShape> made = strongest(board, mover, move);
        List<LineShape> taken = NullMove.mayTake(board, opponent, move) ? strongest(board, opponent, move) : List.of();
        if (!made.isEmpty() && made.get(0).wins()) {
            return new Wins(made.get(0));
        }
        if (!taken.isEmpty() && taken.get(0).wins()) {
            return new Blocks(taken.get(0));
        }
        Optional<ThreatCell> own = ThreatCell.at(board, move);
        if (own.isPresent() && own.get().lines().get(0).threats() > 0) {
            return trap(board, made.get(0)).orElse(new Makes(own.get().lines()));
        }
        return made.stream()
                .flatMap(line -> trap(board, line).stream())
                .findFirst()
                .or(() -> defence(board, move))
                .orElseGet(() -> quiet(board, move, made, taken));
    }

    /** At most two lines. A closed two is not worth telling, nor is a weak line beside a forcing one. */
    private static List<LineShape> strongest(Board board, Mark mark, Cell cell) {
        List<LineShape> lines = LineShape.madeBy(board, mark, cell);
        return lines.stream()
                .filter(line ->
                        line.strength() > 0 && (line.forces() || lines.get(0).threats() == 0))
                .limit(2)
                .toList();
    }

    private static Optional<Reason> trap(Board board, LineShape line) {
        Board after = board.play(line.through());
        return LineShape.waysToWin(board, board.toMove(), line.through(), line.direction()).stream()
                .filter(way -> line.threats() == 1 && way.size() == 1)
                .flatMap(List::stream)
                .filter(block -> after.forbidden(block).isPresent())
                .findFirst()
                .map(block -> new Traps(line, block));
    }

    private static Optional<Reason> defence(Board board, Cell move) {
        Mark opponent = board.toMove().opponent();
        return ThreatCell.from(opponent, board).stream()
                .filter(ThreatCell::isDoubleThreat)
                .findFirst()
                .filter(threat -> ThreatCell.from(opponent, board.play(move)).stream()
                        .noneMatch(left -> left.isDoubleThreat() || left.kind() == ThreatCell.Kind.FOUR))
                .map(Stops::new);
    }

    private static Reason quiet(Board board, Cell move, List<LineShape> made, List<LineShape> taken) {
        if (made.isEmpty() && taken.isEmpty()) {
            return new Claims(
                    ways(board, board.toMove(), move),
                    ways(board, board.toMove().opponent(), move));
        }
        boolean forces = !made.isEmpty() && made.get(0).forces();
        return forces || strength(made) >= strength(taken) ? new Makes(made) : new Takes(taken);
    }

    private static int strength(List<LineShape> lines) {
        return lines.stream().mapToInt(LineShape::strength).sum();
    }

    private static int ways(Board board, Mark mark, Cell cell) {
        return Stream.of(Direction.values())
                .mapToInt(direction ->
                        LineShape.waysToWin(board, mark, cell, direction).size())
                .sum();
    }
}
