package tictactoe.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Renju's forbidden moves, word for word from the definition, with sets of stones and no short cuts. */
record PlainRenju(Board board, Set<Cell> stones) {
    static Optional<Forbidden> forbidden(Board board, Cell move) {
        Set<Cell> stones = board.rules().cells().stream()
                .filter(cell -> board.at(cell) == Mark.X)
                .collect(Collectors.toSet());
        return new PlainRenju(board, stones).with(move).fault(move);
    }

    private Optional<Forbidden> fault(Cell move) {
        List<Direction> directions = List.of(Direction.values());
        if (makesFive(move)) {
            return Optional.empty();
        }
        if (directions.stream().anyMatch(direction -> run(move, direction).size() > 5)) {
            return Optional.of(Forbidden.OVERLINE);
        }
        if (directions.stream()
                        .flatMap(direction -> fours(move, direction).stream().distinct())
                        .count()
                > 1) {
            return Optional.of(Forbidden.DOUBLE_FOUR);
        }
        long threes = directions.stream()
                .filter(direction -> isThree(move, direction))
                .count();
        return threes > 1 ? Optional.of(Forbidden.DOUBLE_THREE) : Optional.empty();
    }

    private boolean makesFive(Cell move) {
        return List.of(Direction.values()).stream()
                .anyMatch(direction -> run(move, direction).size() == 5);
    }

    /** For each way to exactly five, the four stones that are already there. */
    private List<Set<Cell>> fours(Cell move, Direction direction) {
        return freeCells(move, direction).stream()
                .map(fifth -> with(fifth).run(move, direction))
                .filter(run -> run.size() == 5)
                .map(run -> run.stream().filter(stones::contains).collect(Collectors.toSet()))
                .toList();
    }

    private boolean isThree(Cell move, Direction direction) {
        return freeCells(move, direction).stream().anyMatch(fourth -> {
            PlainRenju next = with(fourth);
            List<Set<Cell>> fours = next.fours(move, direction);
            boolean straight = fours.size() == 2
                    && fours.get(0).equals(fours.get(1))
                    && fours.get(0).contains(fourth);
            return straight && !next.makesFive(fourth) && next.fault(fourth).isEmpty();
        });
    }

    private Set<Cell> run(Cell move, Direction direction) {
        Set<Cell> run = new HashSet<>();
        for (int sign : new int[] {-1, 1}) {
            for (Cell cell = move; stones.contains(cell); cell = cell.step(direction, sign)) {
                run.add(cell);
            }
        }
        return run;
    }

    private List<Cell> freeCells(Cell move, Direction direction) {
        return IntStream.rangeClosed(-4, 4)
                .mapToObj(steps -> move.step(direction, steps))
                .filter(cell -> board.isFree(cell) && !stones.contains(cell))
                .toList();
    }

    private PlainRenju with(Cell stone) {
        Set<Cell> more = new HashSet<>(stones);
        more.add(stone);
        return new PlainRenju(board, more);
    }
}
