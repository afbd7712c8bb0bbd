package tictactoe.coach;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/** What a move does on the board. It never rests on a search, so a player can check it by looking. */
public sealed interface Reason {
    record Wins(Line line) implements Reason {}

    /** The opponent would have completed this line. */
    record Blocks(Line line) implements Reason {}

    /** It makes a four, and renju forbids the opponent the cell that blocks it. */
    record Traps(Line four, Cell block) implements Reason {}

    /** One line or two, the stronger first. */
    record Makes(List<Line> lines) implements Reason {}

    /** The opponent could make a double threat, such as this one, and now cannot. */
    record Stops(Danger danger) implements Reason {}

    /** The opponent would have made these lines on the same cell. */
    record Takes(List<Line> lines) implements Reason {}

    /** The cell lies on so many stretches that the mover could still win on, and so many that the opponent could. */
    record Claims(int own, int theirs) implements Reason {}

    /** The most pressing thing that a legal move does. */
    static Reason of(Board board, Cell move) {
        Mark mover = board.toMove();
        Mark opponent = mover.opponent();
        List<Line> made = strongest(board, mover, move);
        List<Line> taken = Turns.mayTake(board, opponent, move) ? strongest(board, opponent, move) : List.of();
        if (!made.isEmpty() && made.get(0).wins()) {
            return new Wins(made.get(0));
        }
        if (!taken.isEmpty() && taken.get(0).wins()) {
            return new Blocks(taken.get(0));
        }
        Optional<Danger> own = Danger.at(board, move);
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
    private static List<Line> strongest(Board board, Mark mark, Cell cell) {
        List<Line> lines = Line.madeBy(board, mark, cell);
        return lines.stream()
                .filter(line ->
                        line.strength() > 0 && (line.forces() || lines.get(0).threats() == 0))
                .limit(2)
                .toList();
    }

    private static Optional<Reason> trap(Board board, Line line) {
        Board after = board.play(line.through());
        return Line.waysToWin(board, board.toMove(), line.through(), line.direction()).stream()
                .filter(way -> line.threats() == 1 && way.size() == 1)
                .flatMap(Set::stream)
                .filter(block -> after.forbidden(block).isPresent())
                .findFirst()
                .map(block -> new Traps(line, block));
    }

    private static Optional<Reason> defence(Board board, Cell move) {
        Mark opponent = board.toMove().opponent();
        return Danger.from(opponent, board).stream()
                .filter(Danger::isDoubleThreat)
                .findFirst()
                .filter(danger -> Danger.from(opponent, board.play(move)).stream()
                        .noneMatch(left -> left.isDoubleThreat() || left.kind() == Danger.Kind.FOUR))
                .map(Stops::new);
    }

    private static Reason quiet(Board board, Cell move, List<Line> made, List<Line> taken) {
        if (made.isEmpty() && taken.isEmpty()) {
            return new Claims(
                    ways(board, board.toMove(), move),
                    ways(board, board.toMove().opponent(), move));
        }
        boolean forces = !made.isEmpty() && made.get(0).forces();
        return forces || strength(made) >= strength(taken) ? new Makes(made) : new Takes(taken);
    }

    private static int strength(List<Line> lines) {
        return lines.stream().mapToInt(Line::strength).sum();
    }

    private static int ways(Board board, Mark mark, Cell cell) {
        return Stream.of(Direction.values())
                .mapToInt(direction ->
                        Line.waysToWin(board, mark, cell, direction).size())
                .sum();
    }
}
