package tictactoe.lib.coach.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** The puzzles of one run of the program. Each board, rule and length has its own endless sequence. */
public final class PuzzleSeries {
    private final List<Puzzle> taken = new ArrayList<>();

    /** Shorter puzzles found instead of a wanted one. They are kept, because the player has been offered them. */
    private final List<Puzzle> spares = new ArrayList<>();

    /** The next puzzle of a length or, where none turns up, a shorter one. It stays the next until one is taken. */
    public Optional<Puzzle> next(Rules rules, Rule rule, long seed, int moves) {
        Optional<Puzzle> spare = alike(spares, rules, rule, moves).findFirst();
        if (spare.isPresent()) {
            return spare;
        }
        int number = (int) alike(taken, rules, rule, moves).count();
        Optional<Puzzle> puzzle = PuzzleGenerator.generate(rules, rule, moves, seed, number);
        if (!Thread.currentThread().isInterrupted()) {
            puzzle.filter(found -> found.moves() < moves).ifPresent(spares::add);
        }
        return puzzle;
    }

    public void take(Puzzle puzzle) {
        taken.add(puzzle);
        spares.removeIf(spare -> spare.game().equals(puzzle.game()));
    }

    private static Stream<Puzzle> alike(List<Puzzle> puzzles, Rules rules, Rule rule, int moves) {
        return puzzles.stream()
                .filter(puzzle -> puzzle.moves() == moves
                        && puzzle.game().rule().equals(rule)
                        && puzzle.game().rules().equals(rules));
    }
}
