package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** The ladder, the next step and the tips, over several runs. */
class ProgressTest {
    private static final long SEED = 1;
    private static final String CLASSIC = "3x3 win 3 freestyle";
    private static final String LADDER = "ladder " + CLASSIC + " top 6 beatable 5";

    @TempDir
    Path folder;

    private TerminalRun start(Object... options) {
        return TerminalRun.words(
                folder,
                Stream.concat(Stream.of("--seed", SEED), Stream.of(options)).toArray());
    }

    private void record(String lines) throws IOException {
        Files.writeString(folder.resolve("record.txt"), "tictactoe record 2\n" + lines.replace(" / ", "\n") + "\nend");
    }

    /** The lines with which X brings about an outcome on 3x3. */
    private static Optional<String> moves(Level level, int round, Board board, Outcome wanted) {
        if (board.outcome().isOver()) {
            return board.outcome() == wanted ? Optional.of("") : Optional.empty();
        }
        if (board.toMove() == Mark.O) {
            return moves(level, round, board.play(level.move(board, SEED, round)), wanted);
        }
        for (Cell cell : board.legalCells()) {
            Optional<String> rest = moves(level, round, board.play(cell), wanted);
            if (rest.isPresent()) {
                return Optional.of(rest.get().isEmpty() ? cell.toString() : cell + " / " + rest.get());
            }
        }
        return Optional.empty();
    }

    private static String toReach(Outcome outcome, Level level, int round) {
        return moves(level, round, Board.init(Rules.of(3, 3)), outcome).orElseThrow();
    }

    /** Wins with X in each round, and gives what the last win was answered with. */
    private static String win(TerminalRun run, Level level, int games, String before) {
        String said = "";
        for (int round = 1; round <= games; round++) {
            run.type("size 3" + before).said();
            said = run.type(toReach(Outcome.winFor(Mark.X), level, round)).said();
        }
        return said;
    }

    @Test
    void aNewcomerGetsNoStepAndNoFile() {
        assertThat(start().type("record").said()).doesNotContain("Next", "menu");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aWinWithNoHelpLeadsOnAndThePlainRunStaysAsItIs() {
        assertThat(win(start(), Level.RANDOM, 1, "")).contains("beaten level 1 with no help", "type level 2");
        assertThat(start().said()).contains("3x3", "random", "Next: take on level 2 on 3x3. Type menu");
        assertThat(start("--players", 2).said()).doesNotContain("Next");
    }

    @Test
    void afterLevel5On3x3ADrawIsThePrizeAndTheTop() {
        String said = win(start("--level", 5), Level.MEDIUM, 2, " / hint");
        assertThat(said).contains("2 wins", "a draw is the best result", "level 6");
        assertThat(win(start("--level", 5), Level.MEDIUM, 1, "")).contains("beaten level 5", "a draw is the best");
        assertThat(start().said()).contains("Next: hold level 6 to a draw on 3x3");

        String draw = toReach(Outcome.DRAW, Level.SIX, 1);
        assertThat(start("--level", 6).type("hint / " + draw).said()).doesNotContain("You have held");
        assertThat(start("--level", 6).type(draw).said()).contains("You have held level 6", "the top");
        TerminalRun later = start();
        assertThat(later.said()).contains("Next: today's puzzle");
        assertThat(later.answer("record"))
                .endsWith(
                        "Held level 6 with no help.",
                        "Ladder: 6 of 6 levels done.",
                        "Top: hold level 6 to a draw.",
                        "Levels 6 to 10 play alike.");
    }

    @Test
    void aDrawPassesNoLevelThatCanBeBeatenAndAnyThatPlaysLikeTheTop() {
        TerminalRun run = start("--level", 4).type(toReach(Outcome.DRAW, Level.FOUR, 1));
        assertThat(run.answer("record"))
                .contains("Ladder: 0 of 6 levels done.")
                .noneMatch(line -> line.contains("Held"));
        run = start("--level", 10).type(toReach(Outcome.DRAW, Level.HARD, 1));
        assertThat(run.answer("record")).contains("Ladder: 6 of 6 levels done.");
    }

    @Test
    void theTipCountsWinsTruly() {
        assertThat(win(start(), Level.RANDOM, 4, "")).contains("Tip: 4 wins", "type level 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "games 15x15 win 5 renju level 2 won 9 lost 0 drawn 0 / beaten 15x15 win 5 renju level 2 / games "
                        + CLASSIC
                        + " level 1 won 1 lost 2 drawn 3; take on level 3 on 15x15 renju; 15; computer (level 3)",
                LADDER + " / beaten " + CLASSIC + " level 1; beat level 2 on 3x3; 3; computer (easy)",
                "games 9x9 win 5 caro level 1 won 9 lost 0 drawn 0 / beaten 4x4 win 4 freestyle level 1;"
                        + " take on level 2 on 4x4; 4; computer (easy)",
                LADDER + " / held " + CLASSIC + " level 6 / daily 1970-01-01; take on level 1 on 15x15; 15; (random)",
                "beaten 9x9 win 5 freestyle level 1 / daily 1969-12-31; for a streak of 2 days; 9; daily puzzle of 1970"
            })
    void theMenuStartsTheStepOfTheFirstScreen(String lines, String step, int side, String answer) throws IOException {
        record(lines);
        TerminalRun run = start();
        assertThat(run.said()).contains(step + ". Type menu");
        assertThat(run.type("menu / 1").said()).contains(answer);
        assertThat(run.screen().game().rules().rows()).isEqualTo(side);
    }

    @Test
    void lookingAtARecordOfVersion1LeavesItAsItIs() throws IOException {
        Path sample = Path.of("src/test/resources/records/version-1.txt");
        Path file = Files.copy(sample, folder.resolve("record.txt"));
        assertThat(start().type("record / record / menu / 1").said())
                .contains("Next: take on level 2 on 3x3", "Ladder: 1 of 6")
                .doesNotContain("Tip");
        assertThat(file).hasSameBinaryContentAs(sample);
    }

    @Test
    void aTipReturnsInLaterRunsUntilItIsFollowed() {
        assertThat(start().said()).contains("Tip: type a move");
        assertThat(start().type("2 2").said()).contains("Tip: type a move", "type hint");
        assertThat(start().type("2 2 / hint / resign").said())
                .contains("type hint", "type review")
                .doesNotContain("type a move");
        assertThat(start().type("2 2 / resign / review").said())
                .contains("type review")
                .doesNotContain("type hint");
        assertThat(start().type("2 2 / resign").said()).doesNotContain("Tip");
    }

    @Test
    void aTipToChangeTheLevelOrTheBoardIsFollowedByDoingSo() {
        TerminalRun run = start();
        assertThat(win(run, Level.RANDOM, 2, "")).contains("wins at this level");
        assertThat(run.type("level 2 / size 15").said()).contains("very weak");
        assertThat(run.type("level 3 / resign / new / resign / level 2").said()).contains("gentler");
        run = start();
        assertThat(win(run, Level.RANDOM, 2, "")).doesNotContain("Tip");
        assertThat(run.type("size 15 / level 3 / resign / new / resign").said()).doesNotContain("very weak", "gentler");
    }
}
