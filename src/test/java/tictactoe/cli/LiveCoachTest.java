package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** The coach's commands and modes on the live board. */
class LiveCoachTest {
    /** O throws the draw away with move 2, and X the win with move 5, which loses. */
    private static final String LOST_BY_X = "2 2 / 1 2 / 2 1 / 2 3 / 3 2 / 1 3 / 1 1 / 3 3";

    @TempDir
    Path folder;

    private TerminalRun twoPlay(String lines) {
        return TerminalRun.live(folder, "--players", 2).type(lines);
    }

    @Test
    void aHintOffersItsLineAndWhyShowsItAStepAtATime() {
        TerminalRun run = twoPlay("2 2 / 1 2 / 1 1 / 3 3");
        assertThat(run.answer("hint")).hasSize(2).last().asString().startsWith("A win in 2: type why");
        assertThat(run.type("why").screen().markers().values()).containsExactly(new Marker.Step(Mark.X, 1));
        assertThat(run.screen().caption()).singleElement().asString().contains("Step 1 of 3", "makes a fork");
        assertThat(run.type("RIGHT / why / RIGHT").screen().markers()).hasSize(3);
        assertThat(run.screen().caption()).singleElement().asString().contains("Step 3 of 3", "wins now");
        assertThat(run.type("ENTER").screen().markers()).isEmpty();
        assertThat(run.type("why / RIGHT / 3 2").moves()).isEqualTo("2,2 1,2 1,1 3,3 3,2");
    }

    @Test
    void whyWithoutAWinGivesTheHint() {
        assertThat(twoPlay("2 2").answer("why"))
                .hasSize(2)
                .satisfies(lines -> assertThat(lines.get(0)).startsWith("Hint: "))
                .endsWith("There is no forcing line to show here.");
    }

    @Test
    void aReviewOpensOnTheTurningPointAndExplainsItself() {
        TerminalRun run = twoPlay(LOST_BY_X + " / review");
        assertThat(run.moves()).isEqualTo("2,2 1,2 2,1 2,3");
        assertThat(run.screen().markers()).hasSize(2).containsEntry(new Cell(3, 2), Marker.Symbol.MISTAKE);
        assertThat(String.join("\n", run.screen().caption()))
                .contains("This is the turning point.", "tall is good for X");
        assertThat(run.screen().prompt()).startsWith("Mistake 2 of 2 (? was played, * is better)");
        assertThat(run.screen().shortcuts().stream().map(Shortcut::label))
                .contains("previous", "next", "back", "why: the win", "retry: play on");
        assertThat(run.type("LEFT").moves()).isEqualTo("2,2");
    }

    @Test
    void theTurningPointComesFirstEvenIfItIsTheComputers() {
        TerminalRun run = TerminalRun.live(folder, "--moves", "2,2 1,2 3,2 2,1 1,1 1,3 3,3")
                .type("review");
        assertThat(run.screen().caption().get(0)).contains(", O on ", "This is the turning point.");
    }

    @Test
    void whyInAReviewShowsTheWinThatAMistakeAllowedAndPlaysNoMoveInAnotherPosition() {
        TerminalRun run = twoPlay(LOST_BY_X + " / review / LEFT / why");
        assertThat(run.moves()).isEqualTo("2,2 1,2");
        assertThat(run.answer("3 3")).singleElement().asString().startsWith("That move was not played.");
        assertThat(run.moves()).isEqualTo("2,2");
    }

    @Test
    void theCoachActsOnThePositionShownInAFinishedGame() {
        for (String back : List.of("replay / HOME / RIGHT / RIGHT / RIGHT / RIGHT", "review")) {
            TerminalRun run = twoPlay(LOST_BY_X + " / " + back);
            assertThat(run.answer("hint").get(0)).matches("Hint: [13] 1 .*makes a fork.*X wins.");
            assertThat(run.answer("analyse").get(0)).matches("Best: [13] 1, win in 2.*");
            assertThat(run.answer("threats").get(0)).startsWith("Threats by X: a fork at 1 1");
            assertThat(run.moves()).isEqualTo("2,2 1,2 2,1 2,3");
        }
    }

    @Test
    void analyseSaysSoWhereALengthOnTheBoardIsOnlyABound() {
        assertThat(twoPlay("connect4 / 4").answer("analyse")).anyMatch(line -> line.contains("only bounds"));
        assertThat(twoPlay("2 2 / 1 2").answer("analyse")).noneMatch(line -> line.contains("only bounds"));
    }

    @Test
    void analyseListsNothingThatTheBoardShows() {
        assertThat(twoPlay("2 2").answer("analyse")).hasSize(2).noneMatch(line -> line.startsWith("Option"));
    }
}
