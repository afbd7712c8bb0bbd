package tictactoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.rules.Board;
import tictactoe.rules.Rule;

/** A tidy-up changes nothing here. */
class BenchTest {
    /** Any change to a search or its weights shows in the count. Change it on purpose only, after a match. */
    @Test
    void theBenchTakesAsManyNodesAsBefore() throws IOException {
        assertThat(Bench.positions().stream().mapToLong(Bench::nodes).sum()).isEqualTo(582_027);
    }

    @Test
    void theBenchCoversEveryRule() throws IOException {
        assertThat(Bench.positions()).extracting(Board::rule).containsAll(Rule.all());
    }

    /** Players compare the day's puzzle, so these stay as they are however the engine is tuned. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle 3 3 3   | 2027-01-04 | 2 | 3,3 3,1 2,3 1,3
            freestyle 15 15 5 | 2027-01-05 | 3 | 8,7 8,9 7,7 7,8 6,7 5,7 9,7 10,7 9,8 9,6 7,6 10,9 9,9 9,10 6,5 5,4 8,5 9,4 5,8 4,9 5,5 7,5
            standard 15 15 5  | 2027-01-11 | 2 | 9,9 9,10 8,9 7,9 8,8 8,7 7,7 6,6 10,10 11,11 10,8 9,8 10,9 10,11 8,10 11,7 11,9 12,9 8,12 8,11
            renju 15 15 5     | 2027-01-07 | 4 | 8,8 9,9 8,10 8,9 7,9 6,10 6,8 9,11 9,8 7,8 9,10 5,7 11,10 10,10 10,9 12,11 11,8 8,11 11,11 11,12 12,8 10,8 8,7 7,6 11,9 11,7 13,5 12,7 13,10 13,7 10,7 9,6 8,6 12,9 8,5 8,4 15,7 7,7 7,5 7,11 6,11 5,9 8,12
            gravity 6 7 4     | 2027-01-08 | 4 | 6,2 6,3 6,4 5,4 6,7 4,4 5,2 5,7 4,7 6,5 6,6 3,7 5,3
            misere 4 4 3      | 2027-01-09 | 5 | 1,1 3,3 1,4 2,2
            """)
    void aDateGivesTheSamePuzzleInEveryRelease(String board, LocalDate date, int length, String moves) {
        Puzzle puzzle = Puzzle.daily(Bench.position(board), date).orElseThrow();
        assertThat(puzzle.moves()).isEqualTo(length);
        assertThat(puzzle.game().board()).isEqualTo(Bench.position(board + " " + moves));
    }
}
