package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    static final long SEED = 1;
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

    static String toReach(Outcome outcome, Level level, int round) {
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
        assertThat(start().said()).contains("3x3", "random", "Next: Tic-tac-toe 3x3, take on level 2. Type menu");
        assertThat(start("--players", 2).said()).doesNotContain("Next");
        assertThat(start("--size", 9).said()).doesNotContain("Next");
    }

    @Test
    void afterLevel5On3x3ADrawIsThePrizeAndTheTop() {
        String said = win(start("--level", 5), Level.MEDIUM, 2, " / hint");
        assertThat(said).contains("2 wins", "a draw is the best result", "level 6");
        assertThat(win(start("--level", 5), Level.MEDIUM, 1, "")).contains("beaten level 5", "a draw is the best");
        assertThat(start().said()).contains("3x3, draw with level 6");

        String draw = toReach(Outcome.DRAW, Level.SIX, 1);
        assertThat(start("--level", 6).type("hint / " + draw).said()).doesNotContain("You have held");
        assertThat(start("--level", 6).type(draw).said()).contains("You have held level 6", "the last level");
        TerminalRun later = start();
        assertThat(later.said()).contains("Next: today's puzzle");
        assertThat(later.answer("record")).endsWith("Drew with level 6, no help.", "Passed 6 of 6 levels.");
    }

    @Test
    void aDrawPassesNoLevelThatCanBeBeatenAndAnyThatPlaysLikeTheTop() {
        TerminalRun run = start("--level", 4).type(toReach(Outcome.DRAW, Level.FOUR, 1));
        assertThat(run.answer("record"))
                .contains("Passed 0 of 6 levels.", "Next: beat level 1.")
                .noneMatch(line -> line.contains("Drew"));
        run = start("--level", 10).type(toReach(Outcome.DRAW, Level.HARD, 1));
        assertThat(run.answer("record")).contains("Passed 6 of 6 levels.");
    }

    @Test
    void aTipIsSaidOnceInARunAndNeverBesideTheSameAdvice() {
        TerminalRun run = start();
        assertThat(win(run, Level.RANDOM, 1, " / hint")).doesNotContain("level 2");
        assertThat(run.type("size 3 / " + toReach(Outcome.winFor(Mark.X), Level.RANDOM, 2))
                        .said())
                .containsOnlyOnce("level 2");
        run = start("--level", 3);
        assertThat(run.type("resign" + " / new / resign".repeat(5)).said()).containsOnlyOnce("gentler");
        run = start("--level", 3);
        assertThat(run.type("2 2 / resign / retry 1 / 1 1 / resign").said()).doesNotContain("gentler");
    }

    @Test
    void theTipCountsWinsTruly() {
        assertThat(win(start(), Level.RANDOM, 2, " / hint")).contains("Tip: 2 wins", "type level 2");
    }

    @Test
    void theMenuTicksWhatIsPassedAndOffersOnlyLevelsThatDiffer() throws IOException {
        record("beaten " + CLASSIC + " level 2");
        assertThat(levels(start("--level", 10)))
                .containsExactly(
                        "Level 1 (random)  ✓ passed",
                        "Level 2 (easy)  ✓ passed",
                        "Level 3",
                        "Level 4",
                        "Level 5 (medium)",
                        "Level 6",
                        "Back");
        assertThat(levels(start("--size", 15))).hasSize(11).noneMatch(item -> item.contains("✓"));
        record(LADDER + " / held " + CLASSIC + " level 6");
        assertThat(start().answer("menu / 2"))
                .filteredOn(line -> line.contains("✓"))
                .containsExactly("  1. Tic-tac-toe: 3x3  ✓ passed");
    }

    private static List<String> levels(TerminalRun run) {
        return MenuTest.choose(run, "Level").screen().menu().orElseThrow().items();
    }

    @Test
    void connectFoursLastLevelToPassIs9AndThePerfectOneIsStillOffered() throws IOException {
        record("ladder 6x7 win 4 gravity top 10 beatable 7 / beaten 6x7 win 4 gravity level 9");
        TerminalRun run = start("--rule", "gravity");
        assertThat(run.answer("record")).endsWith("Passed 9 of 9 levels.");
        assertThat(levels(run)).endsWith("Level 9  ✓ passed", "Level 10 (hard)", "Back");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "daily 1969-12-31; for a streak of 2 days. Type puzzle daily",
                LADDER + " / held " + CLASSIC + " level 6; today's puzzle. Type puzzle daily",
                LADDER + " / held " + CLASSIC + " level 6 / daily 1970-01-01; another game. Type menu"
            })
    void theFirstScreenLeadsOnFromTheLadder(String lines, String step) throws IOException {
        record(lines);
        assertThat(start().said()).contains(step);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "games 15x15 win 5 renju level 2 won 9 lost 0 drawn 0 / beaten 15x15 win 5 renju level 2 / games "
                        + CLASSIC
                        + " level 1 won 1 lost 2 drawn 3; Renju 15x15, take on level 3; 15; computer (level 3)",
                LADDER + " / beaten " + CLASSIC + " level 1; 3x3, beat level 2; 3; computer (easy)",
                "games 9x9 win 5 caro level 1 won 9 lost 0 drawn 0 / beaten 4x4 win 4 freestyle level 1;"
                        + " 4x4, take on level 2; 4; computer (easy)"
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
                .contains("3x3, take on level 2", "Passed 1 of 6")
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
