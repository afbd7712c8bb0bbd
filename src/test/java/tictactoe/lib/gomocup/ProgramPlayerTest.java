package tictactoe.lib.gomocup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.text.Language;
import tictactoe.lib.players.PlayerException;
import tictactoe.lib.players.PlayerException.Kind;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

@Timeout(30)
class ProgramPlayerTest {
    private static final Duration AMPLE = Duration.ofSeconds(9);
    private static final Game OPENED = Game.start(Rules.of(3, 3)).play(new Cell(1, 1));

    @TempDir
    private Path folder;

    private Path log() {
        return folder.resolve("log");
    }

    private String heard() throws Exception {
        return String.join("|", Files.readAllLines(log())).replaceAll("pid \\d+", "new");
    }

    @ParameterizedTest
    @CsvSource({
        "crash, ENDED, 'exit status 1.*IllegalStateException: out of .\\[2Jideas . at tictactoe.lib.gomocup.FakeProgram.move[^|]*'",
        "hang, TOO_SLOW, within 501 ms",
        "flood, FLOODED, 1 MB on standard output",
        "endless-line, FLOODED, 1 MB on standard output",
        "flood-errors, FLOODED_ERRORS, 1 MB on standard error.*oops",
        "refuse, REFUSED, ERROR no idea",
        "babble, NO_MOVE, I like .\\[31mred",
        "off-board, OFF_BOARD, '99,0'",
        "same-cell, TAKEN, '0,0'"
    })
    void eachWayToFailIsNamedAndEndsTheProcess(String behaviour, Kind kind, String words) throws Exception {
        try (ProgramPlayer program = ProgramPlayer.start(
                FakeProgram.command(behaviour, log()),
                kind == Kind.TOO_SLOW || kind == Kind.NO_MOVE ? Duration.ofMillis(1) : AMPLE)) {
            PlayerException failure = catchThrowableOfType(PlayerException.class, () -> program.move(OPENED, 0, 1));
            assertThat(failure.kind()).isEqualTo(kind);
            assertThat(failure.describe(Language.EN)).containsPattern(words).hasSizeLessThan(700);
            assertThat(failure.describe(Language.ZH))
                    .containsPattern("\\p{IsHan}")
                    .doesNotContainPattern("\\p{Cntrl}");
            assertThat(FakeProgram.survives(log())).isFalse();
        }
    }

    @Test
    void aProgramThatIsMissingOrNeverReadyIsNamed() throws Exception {
        assertThatThrownBy(() -> ProgramPlayer.start(folder.resolve("nothing").toString(), AMPLE))
                .hasFieldOrPropertyWithValue("kind", Kind.NOT_STARTED);
        try (ProgramPlayer program = new ProgramPlayer(FakeProgram.command("deaf"), AMPLE, Duration.ofMillis(50))) {
            assertThatThrownBy(() -> program.move(OPENED, 0, 1)).hasFieldOrPropertyWithValue("kind", Kind.NOT_READY);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"slow-starter", "chatty"})
    void aSlowStartAndRemarksCostNothing(String behaviour) throws Exception {
        try (ProgramPlayer program = ProgramPlayer.start(FakeProgram.command(behaviour), Duration.ofMillis(300))) {
            assertThat(program.move(OPENED, 0, 1)).isEqualTo(new Cell(1, 2));
        }
    }

    @Test
    void aSuggestedMoveIsPlayed() throws Exception {
        try (ProgramPlayer program = ProgramPlayer.start(FakeProgram.command("suggest", log()), AMPLE)) {
            assertThat(program.move(OPENED, 0, 1)).isEqualTo(new Cell(1, 2));
        }
        assertThat(heard()).endsWith("TURN 0,0|PLAY 1,0|END");
    }

    @Test
    void itIsToldTheLastMoveOrElseTheWholeBoard() throws Exception {
        try (ProgramPlayer program = ProgramPlayer.start(FakeProgram.command("plain", log()), AMPLE)) {
            Game game = Game.start(new Rules(4, 6, 3));
            game = game.play(program.move(game, 0, 1)).play(new Cell(2, 5));
            assertThat(program.move(game, 0, 1)).isEqualTo(new Cell(1, 2));
            assertThat(program.move(game, 0, 1)).isEqualTo(new Cell(1, 2));
            Map<Cell, Mark> marks = Map.of(new Cell(1, 1), Mark.O, new Cell(8, 8), Mark.X, new Cell(9, 8), Mark.X);
            program.move(Game.from(Board.setUp(Rules.of(15, 15), Variant.RENJU, marks, Mark.O)), 0, 1);
        }
        assertThat(heard())
                .isEqualTo(
                        "new|RECTSTART 6,4|INFO timeout_turn 9000|INFO timeout_match 0|INFO rule 0|INFO win_length 3|"
                                + "BEGIN|TURN 4,1|RESTART|BOARD|0,0,1|4,1,2|DONE|END|"
                                + "new|START 15|INFO timeout_turn 9000|INFO timeout_match 0|INFO rule 4|"
                                + "BOARD|7,7,2|0,0,1|7,8,2|DONE|END");
    }

    @Test
    void aProgramThatCannotRestartIsLaunchedAgain() throws Exception {
        try (ProgramPlayer program = ProgramPlayer.start(FakeProgram.command("one-game", log()), AMPLE)) {
            for (int game = 0; game < 3; game++) {
                assertThat(program.move(OPENED, 0, 1)).isEqualTo(new Cell(1, 2));
            }
        }
        assertThat(heard()).containsOnlyOnce("RESTART").matches("(new\\|START[^w]*(win[^w]*)?){3}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parent", "parent-crash"})
    void whatAProgramStartedEndsWithIt(String behaviour) throws Exception {
        try (ProgramPlayer program = ProgramPlayer.start(FakeProgram.command(behaviour, log()), AMPLE)) {
            program.move(OPENED, 0, 1);
        } catch (PlayerException failure) {
            assertThat(behaviour + failure.kind()).isEqualTo("parent-crashENDED");
        }
        assertThat(heard()).startsWith("new|new|");
        assertThat(FakeProgram.survives(log())).isFalse();
    }
}
