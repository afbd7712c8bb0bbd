package tictactoe.console.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.console.memory.Sitting.CLASSIC;
import static tictactoe.session.Action.Simple.NEW_ROUND;
import static tictactoe.session.Action.Simple.RESIGN;
import static tictactoe.session.Action.Simple.UNDO;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.session.Action;
import tictactoe.session.Round;
import tictactoe.session.Seating;

class ResumeTest {
    private static final Action PUZZLE =
            new Action.Practise(Game.start(Rules.of(4, 4)).play(new Cell(4, 4)));

    @TempDir
    Path folder;

    private List<File> games() {
        return List.of(folder.toFile().listFiles((parent, name) -> name.endsWith(".sgf")));
    }

    private Sitting nextDay() {
        return nextDay(CLASSIC);
    }

    private Sitting nextDay(Round first) {
        games().forEach(file -> file.setLastModified(file.lastModified() - 86_400_000));
        return new Sitting(folder, first);
    }

    @Test
    void theWholeRoundComesBackButOnlyWhenAskedFor() {
        Round renju = new Round(Game.start(Rules.of(15, 15), Variant.RENJU), 99, 4, Level.SEVEN, Seating.YOU_O);
        Sitting first = nextDay(renju).play("88 89 77");
        assertThat(first.said).isEmpty();
        Sitting second = nextDay();
        assertThat(second.said).singleElement().asString().contains("resume");
        assertThat(second.table.round()).isEqualTo(CLASSIC);
        assertThat(second.resume().table.round()).isEqualTo(first.table.round());
    }

    @Test
    void nothingIsWrittenBeforeAPersonMoves() {
        Sitting sitting = nextDay(CLASSIC.with(Seating.YOU_O)).play("22").hint().resume();
        assertThat(sitting.said).containsExactly("There is no unfinished game to go on with.");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void otherGamesWithoutAMoveLeaveItAlone() {
        nextDay().play("11 22").act(NEW_ROUND).play("33").act(RESIGN);
        nextDay(CLASSIC.with(Seating.YOU_O)).play("22");
        assertThat(nextDay(CLASSIC.with(Seating.COMPUTERS)).play("11 21 12 22 13").said)
                .isEmpty();
        nextDay().act(PUZZLE).play("11 12");
        assertThat(games()).hasSize(1);
        assertThat(nextDay().resume().moves()).isEqualTo("11 22");
    }

    @Test
    void itGoesWhenItEndsAndReturnsWithAnUndo() {
        nextDay().play("11 21 12 22");
        Sitting sitting = nextDay().resume().play("13");
        assertThat(nextDay().said).isEmpty();
        sitting.act(UNDO);
        assertThat(nextDay().resume().moves()).isEqualTo("11 21 12 22");
    }

    @Test
    void aGameThatWasDroppedGivesWayAtTheFirstMoveOfTheNext() {
        Sitting sitting = nextDay().play("11 22").act(NEW_ROUND);
        assertThat(sitting.resume().moves()).isEqualTo("11 22");
        sitting.act(NEW_ROUND).play("33 12");
        assertThat(games()).hasSize(1);
        assertThat(nextDay().resume().moves()).isEqualTo("33 12");
    }

    @Test
    void aGameThatAPuzzleInterruptedIsNotDropped() {
        Sitting sitting = nextDay().play("11 22").act(PUZZLE).play("11");
        assertThat(sitting.resume().moves()).isEqualTo("11 22");
        sitting.act(PUZZLE).act(NEW_ROUND).play("33 12");
        assertThat(sitting.resume().moves()).isEqualTo("11 22");
    }

    @Test
    void someoneWhoPlayedOnInsteadCanStillGoRoundAllOfThem() {
        nextDay().play("11 22");
        nextDay().play("12 22");
        Sitting sitting = nextDay().play("13 22");
        for (String moves : List.of("12 22", "11 22", "13 22")) {
            assertThat(sitting.resume().moves()).isEqualTo(moves);
        }
    }

    @Test
    void finishingAnotherGameLeavesItAlone() {
        nextDay().play("33 22");
        nextDay().play("11 21 12 22 13");
        assertThat(nextDay().resume().moves()).isEqualTo("33 22");
    }

    @Test
    void twoRunsThatGoOnWithOneGameEachKeepTheirOwn() {
        nextDay().play("11 21");
        Sitting left = nextDay().resume();
        Sitting right = nextDay().resume();
        left.play("33 32");
        right.play("12 22 13");
        assertThat(games()).hasSize(1);
        assertThat(nextDay().resume().moves()).isEqualTo("11 21 33 32");
    }

    @Test
    void theFiveLatestStayAndSoDoesAFileThatCannotBeRead() throws IOException {
        Path damaged = Files.writeString(folder.resolve("game-0.sgf"), "h8");
        List.of("11", "12", "13", "21", "22", "23").forEach(move -> nextDay().play(move));
        Sitting sitting = nextDay();
        for (String moves : List.of("23", "22", "21", "13", "12", "23")) {
            assertThat(sitting.resume().moves()).isEqualTo(moves);
        }
        assertThat(damaged).hasContent("h8");
    }

    @Test
    void aFileThatIsCutShortIsNamedAndNeverWrittenOver() throws IOException {
        Sitting playing = nextDay().play("11 22");
        Path file = games().get(0).toPath();
        String whole = Files.readString(file).strip();
        for (int length = 0; length < whole.length(); length++) {
            Files.writeString(file, whole.substring(0, length));
            assertThat(nextDay().resume().said).last().asString().contains(file + " is damaged");
        }
        playing.play("33");
        assertThat(file).hasContent(whole.substring(0, whole.length() - 1));
        assertThat(nextDay().resume().moves()).isEqualTo("11 22 33");
    }

    @Test
    void aGameThatCouldNotBeKeptIsNotLeftWithoutAQuestion() throws IOException {
        Path state = Files.createFile(folder.resolve("state"));
        Sitting sitting = new Sitting(state).play("11 22");
        Files.delete(state);
        new Sitting(state).play("33");
        assertThat(sitting.resume().moves()).isEqualTo("11 22");
    }
}
