package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.lib.coach.puzzle.Defence;
import tictactoe.lib.coach.puzzle.DefenceGenerator;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.lib.coach.puzzle.PuzzleGenerator;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.lib.coach.puzzle.Verdict;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class PuzzleTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 12, 27);
    private static final Board EMPTY = Board.init(Rules.of(3, 3));
    private static final long SEED = 7;

    private static Puzzle puzzle(int side, int moves, int number) {
        return PuzzleGenerator.generate(Rules.of(side, side), Variant.FREESTYLE, moves, SEED, number)
                .orElseThrow();
    }

    /** The solver's moves, as input. */
    private static String answer(Puzzle puzzle) {
        List<Cell> moves = PuzzleSolver.solution(puzzle.game(), puzzle.moves())
                .orElseThrow()
                .moves();
        List<String> own = new ArrayList<>();
        for (int index = puzzle.game().moveNumber(); index < moves.size(); index += 2) {
            own.add(moves.get(index).toString());
        }
        return String.join(" / ", own);
    }

    private static Cell wrongMove(Puzzle puzzle) {
        Board board = puzzle.game().board();
        return board.legalCells().stream()
                .filter(cell -> !board.play(cell).outcome().isOver()
                        && PuzzleSolver.verdict(board.play(cell), puzzle.moves() - 1) instanceof Verdict.Wrong)
                .findFirst()
                .orElseThrow();
    }

    private static String play(String input, Object... options) {
        List<Object> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("--seed", SEED));
        return Run.of(input, arguments.toArray()).out();
    }

    /** The first words of the lines that scripts rely on, with the length of each puzzle. */
    private static List<String> story(String out) {
        return out.lines()
                .filter(line -> line.matches("(Puzzle|Solved|Not that).*"))
                .map(line ->
                        line.replaceAll("^Puzzle: [XO] to win in (\\d)$", "$1").replaceAll(":.*", ""))
                .toList();
    }

    @Test
    void aWrongMoveIsRefutedAndTakenBackAndTheScoreStays() {
        Puzzle puzzle = puzzle(15, 4, 0);
        Cell wrong = wrongMove(puzzle);
        String out = play("puzzle 4 / " + wrong + " / " + answer(puzzle) + " / new / resign", "--size", 15);
        assertThat(story(out)).containsExactly("4", "Not that", "Solved");
        assertThat(out)
                .containsPattern("\nNot that: " + wrong + " does not win in 4. [XO] .* \\d+ \\d+")
                .containsSubsequence("Now win in 3", "Now win in 2", "Now win in 1", "Score: you 0, the computer 1");
    }

    @Test
    void puzzlesGrowWithSuccessAsFarAsTheBoardAllows() {
        String out = play("puzzle / " + answer(puzzle(3, 1, 0)) + " / puzzle / " + answer(puzzle(3, 2, 0))
                + " / puzzle / " + answer(puzzle(3, 3, 0)) + " / puzzle / resign / puzzle");
        assertThat(story(out)).containsExactly("1", "Solved", "2", "Solved", "3", "Solved", "3", "2");
    }

    @Test
    void aHintOrASlipKeepsTheLength() {
        Puzzle second = puzzle(15, 2, 1);
        String out = play(
                "puzzle 2 / hint / " + answer(puzzle(15, 2, 0)) + " / puzzle / " + wrongMove(second) + " / "
                        + answer(second) + " / puzzle",
                "--size",
                15);
        assertThat(story(out)).containsExactly("2", "Solved", "2", "Not that", "Solved", "2");
        assertThat(out).contains("\nHint: " + answer(puzzle(15, 2, 0)).split(" / ")[0] + " ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"analyse", "why", "threats", "review"})
    void anyHelpFromTheCoachKeepsTheLength(String help) {
        assertThat(story(play("puzzle 2 / " + help + " / " + answer(puzzle(3, 2, 0)) + " / puzzle")))
                .containsExactly("2", "Solved", "2");
    }

    @Test
    void undoStopsAtThePuzzleAndRedoCannotSlipAWrongMoveIn() {
        Puzzle puzzle = puzzle(3, 3, 0);
        String out = play("puzzle 3 / undo / " + wrongMove(puzzle) + " / redo / " + answer(puzzle));
        assertThat(story(out)).containsExactly("3", "Not that", "Not that", "Solved");
        assertThat(out).contains("There is nothing to undo.");
    }

    @Test
    void resigningShowsTheAnswer() {
        Puzzle puzzle = puzzle(15, 4, 0);
        String first = puzzle.solver() + " " + answer(puzzle).split(" / ")[0];
        assertThat(play("puzzle 4 / resign", "--size", 15))
                .containsPattern("The answer begins " + first + "(, [XO] \\d+ \\d+){4}, and")
                .contains(puzzle.solver() + "7");
        assertThat(play("puzzle 4 / resign", "--size", 15, "--no-board"))
                .containsPattern("The answer: " + first + "(, [XO] \\d+ \\d+){6}\\.");
    }

    @Test
    void twoPeopleGetTheirSeatsBackAndTheLevelChangesNothing() {
        String out = play("puzzle 3 / level easy / " + answer(puzzle(3, 3, 0)) + " / new / 1 1", "--players", 2);
        assertThat(story(out)).containsExactly("3", "Solved");
        assertThat(out).endsWith("O to move (row column): \n");
    }

    @Test
    void aLengthThatTheBoardLacksKeepsTheGameAndNamesTheLongest() {
        String out = play("1 1 / puzzle 4 / 1 1 / puzzle 3", "--players", 2);
        assertThat(out).contains("type puzzle 3", "Cell 1 1 is taken by X");
        assertThat(story(out)).containsExactly("3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "8", "-1", "two", "2 3", "2.5", "99999999999"})
    void aBadLengthIsRefused(String length) {
        String out = play("puzzle " + length);
        assertThat(out).containsOnlyOnce("from 1 to 7");
        assertThat(story(out)).isEmpty();
    }

    private static List<String> story(TerminalRun run) {
        return story(run.said());
    }

    @Test
    void inATerminalEachBoardGoesOnAtTheLengthReached(@TempDir Path state) {
        TerminalRun.words(state, "--seed", SEED, "--size", 15).type("puzzle 5 / resign");
        TerminalRun.words(state, "--seed", SEED).type("puzzle / " + answer(puzzle(3, 1, 0)));
        assertThat(story(TerminalRun.words(state).type("puzzle / size 15 / puzzle / puzzle 1")))
                .containsExactly("2", "4", "1");
        assertThat(story(TerminalRun.words(state, "--size", 15).type("puzzle"))).containsExactly("1");
    }

    @Test
    void theDailyPuzzleFollowsTheDateAndNeitherTheSeedNorTheRecord(@TempDir Path state) {
        TerminalRun first =
                TerminalRun.on(MONDAY, state, "--size", 15, "--seed", 1).type("puzzle daily");
        TerminalRun second =
                TerminalRun.on(MONDAY, state, "--size", 15, "--seed", 2).type("puzzle 4 / 做题每日");
        TerminalRun later =
                TerminalRun.on(MONDAY.plusWeeks(1), state, "--size", 15).type("puzzle DAILY");
        assertThat(first.moves()).isEqualTo(second.moves()).isNotEqualTo(later.moves());
        assertThat(first.said()).contains("to win in 2", "2027-12-27");
        assertThat(story(second.type("resign / puzzle"))).containsExactly("4", "2", "4");
    }

    private static TerminalRun solveDaily(LocalDate date, Path state) {
        return TerminalRun.on(date, state)
                .type("puzzle daily / " + answer(Puzzle.daily(EMPTY, date).orElseThrow()));
    }

    @Test
    void aStreakGrowsOnceADayAndEndsWithADayThatIsMissedOrGivenUp(@TempDir Path state) {
        assertThat(solveDaily(MONDAY, state).said()).contains("daily puzzles: 1.");
        assertThat(solveDaily(MONDAY, state).said()).contains("daily puzzles: 1.");
        assertThat(TerminalRun.on(MONDAY.plusDays(1), state).said()).contains("a streak of 2 days");
        assertThat(solveDaily(MONDAY.plusDays(1), state).answer("record"))
                .contains("Your solved puzzles: 2.", "Daily puzzle streak: 2.");
        TerminalRun.on(MONDAY.plusDays(2), state).type("puzzle daily / resign");
        assertThat(solveDaily(MONDAY.plusDays(3), state).said()).contains("daily puzzles: 1.");
    }

    @Test
    void throughAPipeTheDailyPuzzleHasNoStreak() {
        String answer = answer(Puzzle.daily(EMPTY, Run.TODAY).orElseThrow());
        assertThat(play("puzzle daily / " + answer)).contains("\nSolved").doesNotContain("streak");
    }

    @Test
    void aDefenceRefutesEveryOtherMoveAndCountsOnce(@TempDir Path state) {
        Defence defence = DefenceGenerator.generate(EMPTY, SEED, 0).orElseThrow();
        TerminalRun run = TerminalRun.words(state, "--seed", SEED).type("puzzle defend");
        assertThat(run.said()).contains("Puzzle: " + defence.game().board().toMove() + " to defend");
        for (Cell cell : defence.game().board().legalCells()) {
            if (!cell.equals(defence.move())) {
                assertThat(story(run.type(cell.toString()))).containsExactly("Not that");
                assertThat(run.screen().game()).isEqualTo(defence.game());
            }
        }
        assertThat(run.answer("hint")).singleElement().asString().startsWith("Hint: " + defence.move());
        assertThat(story(run.type(defence.move() + " / undo / redo"))).containsExactly("Solved", "Solved");
        Cell free = run.screen().game().board().legalCells().get(0);
        assertThat(run.answer(free.toString())).singleElement().asString().contains("is over");
        assertThat(run.answer("record")).containsExactly("Your solved puzzles: 1.");
        assertThat(run.type("ENTER").screen().game())
                .isEqualTo(
                        DefenceGenerator.generate(EMPTY, SEED, 1).orElseThrow().game());
    }

    @Test
    void aDefenceThatIsGivenUpNamesItsMoveThroughAPipeInChinese() {
        Cell move = DefenceGenerator.generate(EMPTY, SEED, 0).orElseThrow().move();
        assertThat(play("做题 防守 / 认输", "--lang", "zh")).contains("守住局面", "答案：下在 " + move);
    }

    @Test
    void theKindsCompleteInBothLanguages(@TempDir Path state) {
        TerminalRun run = TerminalRun.live(state);
        assertThat(run.complete("puzzle d")).containsExactly("daily", "defend");
        assertThat(run.complete("做题 每")).containsExactly("每日");
        assertThat(TerminalRun.live(state, "--lang", "zh").complete("做题 ")).containsExactly("每日", "防守");
    }

    @Test
    void itSpeaksChinese() {
        assertThat(play("做题２ / " + answer(puzzle(3, 2, 0)), "--lang", "zh")).contains("2 步获胜", "做对了");
    }

    @ParameterizedTest
    @ValueSource(strings = {"size 3 / puzzle 2", "size 9 / puzzle 2", "gravity / puzzle 2", "size 3 / puzzle defend"})
    void onTheLiveBoardAHintNudgesBeforeItTells(String lines, @TempDir Path state) {
        TerminalRun run = TerminalRun.live(state, "--seed", SEED).type(lines);
        String nudge = String.join("\n", run.answer("hint"));
        assertThat(nudge).matches("The answer is among [^,]+(, [^,]+){1,2}\\. Type hint again to see it\\.");
        String told = run.answer("hint").get(0).replaceFirst("^Hint: (\\D*\\d( \\d)?) .*", "$1");
        assertThat(nudge).contains(told);
        assertThat(TerminalRun.words(state, "--seed", SEED).type(lines).answer("hint"))
                .anyMatch(line -> line.startsWith("Hint: "));
    }

    @Test
    void theFooterLeadsBackToTheGame(@TempDir Path state) {
        TerminalRun run = TerminalRun.live(state).type("2 2");
        String moves = run.moves();
        assertThat(run.type("puzzle").screen().shortcuts()).contains(Shortcut.command("resume"));
        assertThat(run.type("resign").screen().shortcuts()).contains(Shortcut.command("resume"));
        assertThat(run.type("resume").moves()).isEqualTo(moves);
    }

    @Test
    void theMenuTicksTheDailyPuzzleOnItsDay(@TempDir Path state) {
        TerminalRun run = TerminalRun.on(MONDAY, state);
        assertThat(run.type("menu / 6").said()).doesNotContain("✓");
        run.type("2 / " + answer(Puzzle.daily(EMPTY, MONDAY).orElseThrow()));
        assertThat(run.answer("menu / 6"))
                .contains("  6. Puzzles  ✓ today's is solved", "  2. Today's puzzle  ✓ solved");
        assertThat(TerminalRun.on(MONDAY.plusDays(1), state).type("menu / 6").said())
                .doesNotContain("✓");
    }
}
