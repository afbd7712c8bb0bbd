package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.jar.Window;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.lib.coach.puzzle.PuzzleGenerator;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class PuzzleOnBoardTest {
    private static final int SIDE = 19;

    @TempDir
    Path folder;

    @Test
    void aPuzzleIsTriedSolvedAndCountedOnOneScreen() {
        Puzzle puzzle = PuzzleGenerator.generate(Rules.of(SIDE, SIDE), Variant.FREESTYLE, 2, 42, 0)
                .orElseThrow();
        List<Cell> moves = PuzzleSolver.solution(puzzle.game(), 2).orElseThrow().moves();
        List<Cell> line = moves.subList(moves.size() - 3, moves.size());
        try (Window window = WindowRun.open(folder, "--size", SIDE, "--seed", 42)) {
            window.await("Your move").type("puzzle 2\r").await("Puzzle: " + puzzle.solver() + " to win in 2");
            window.awaitRows(SIDE);

            window.type("1 1\r").await("Not that: 1 1").await("Try again");
            assertThat(window.text())
                    .containsPattern("(?m)^ *1 +" + step(puzzle.solver(), 1))
                    .contains(step(puzzle.solver().opponent(), 2));
            window.awaitRows(SIDE);

            window.type(line.get(0) + "\r").await("Now win in 1");
            assertThat(window.text()).contains("plays " + line.get(1)).doesNotContain(step(puzzle.solver(), 1));

            window.type(line.get(2) + "\r").await("Solved").await("You solved it!");
            window.awaitRows(SIDE);

            window.type("undo\r").await("Took back").type("redo\r").await("Solved");
            window.type("record\r").await("Your solved puzzles: 1.");
            window.type("\r").await("to win in 2");
        }
    }

    private static String step(Mark side, int number) {
        return side.name().toLowerCase(Locale.ROOT) + number;
    }
}
