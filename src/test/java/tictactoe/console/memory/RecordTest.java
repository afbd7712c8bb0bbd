package tictactoe.console.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static tictactoe.console.memory.Sitting.CLASSIC;
import static tictactoe.session.Action.Simple.NEW_ROUND;
import static tictactoe.session.Action.Simple.REDO;
import static tictactoe.session.Action.Simple.RESIGN;
import static tictactoe.session.Action.Simple.UNDO;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.console.Opponent;
import tictactoe.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.session.Action;
import tictactoe.session.Seating;

class RecordTest {
    private static final String X_WINS = "11 21 12 22 13";
    private static final String BOARD = "3x3, 3 in a row:";
    private static final String ONE_WIN = "Level 2 (easy): won 1, lost 0, drew 0.";
    private static final String TITLE = "Highest level beaten without a hint or an undo: 2.";
    private static final Game OPENED = CLASSIC.game().play(new Cell(1, 1)).play(new Cell(2, 1));

    @TempDir
    Path folder;

    private Sitting sit() {
        return new Sitting(folder);
    }

    @Test
    void resultsAreCountedFromThePersonsSideByBoardAndLevel() {
        sit().play(X_WINS).act(NEW_ROUND).play(X_WINS).act(NEW_ROUND).play("11 22 33 12 32 31 13 23 21");
        new Sitting(folder, CLASSIC.with(Level.FOUR)).act(RESIGN);
        new Sitting(folder, CLASSIC.with(Level.RANDOM)).play(X_WINS);
        Sitting larger = new Sitting(folder, CLASSIC.with(Game.start(new Rules(4, 5, 3)))).act(RESIGN);
        larger.memory.notePuzzle(3);
        larger.memory.notePuzzle(2);
        assertThat(larger.record())
                .containsExactly(
                        "4x5, 3 in a row:",
                        "Level 2 (easy): won 0, lost 1, drew 0.",
                        BOARD,
                        "Level 1 (random): won 1, lost 0, drew 0.",
                        "Level 2 (easy): won 1, lost 1, drew 1.",
                        "Level 4: won 0, lost 1, drew 0.",
                        TITLE,
                        "Your solved puzzles: 2.",
                        "The longest was a win in 3.");
    }

    @Test
    void onlyGamesOfOnePersonAgainstALevelCount() {
        new Sitting(folder, CLASSIC.with(Seating.TWO_PEOPLE)).play(X_WINS);
        new Sitting(folder, CLASSIC.with(Seating.COMPUTERS)).play(X_WINS);
        sit().act(new Action.Practise(OPENED)).play("12 22 13");
        sit().act(new Action.Load(
                        CLASSIC.with(sit().play("11 21 12 22").table.game().play(new Cell(1, 3)))))
                .act(UNDO)
                .act(REDO);
        againstAProgram(sit()).play(X_WINS);
        assertThat(sit().record()).singleElement().asString().contains("empty");
    }

    private static Sitting againstAProgram(Sitting sitting) {
        sitting.table.setOpponent((Opponent) Proxy.newProxyInstance(
                Opponent.class.getClassLoader(), new Class<?>[] {Opponent.class}, (proxy, method, arguments) -> null));
        return sitting;
    }

    @Test
    void aResultThatIsUndoneCountsOnceAsItEndsAtLast() {
        Sitting sitting = sit().play("11 21 12 22 33 23").act(new Action.SetLevel(Level.RANDOM));
        sitting.act(UNDO).act(new Action.SetLevel(Level.EASY));
        assertThat(sitting.record()).singleElement().asString().contains("empty");
        sit().resume()
                .play("13")
                .act(UNDO)
                .act(REDO)
                .act(NEW_ROUND)
                .play("11 22")
                .act(UNDO);
        assertThat(sit().record()).containsExactly(BOARD, ONE_WIN);
    }

    /** Each leaves a game at level 2 in which X has 1 1 and O has 2 1. */
    static List<Named<Consumer<Sitting>>> aids() {
        return List.of(
                named("a hint", sitting -> sitting.play("11 21").hint()),
                named("a hint before the first move", sitting -> sitting.hint().play("11 21")),
                named("an undo", sitting -> sitting.play("33 21").act(UNDO).play("11 21")),
                named("a file", sitting -> sitting.act(new Action.Load(CLASSIC.with(OPENED)))),
                named("a pasted list", sitting -> sitting.play("11+21")),
                named(
                        "a retry",
                        sitting -> sitting.play("11 21")
                                .act(new Action.Practise(CLASSIC.game()))
                                .resume()),
                named(
                        "a lower level",
                        sitting -> sitting.act(new Action.SetLevel(Level.RANDOM))
                                .play("11 21")
                                .act(new Action.SetLevel(Level.EASY))));
    }

    @ParameterizedTest
    @MethodSource("aids")
    void anAidedWinEarnsNoTitleEvenAfterAResume(Consumer<Sitting> aid) {
        Sitting sitting = sit();
        aid.accept(sitting);
        sitting.play("12 22");
        assertThat(sit().resume().play("13").record()).containsExactly(BOARD, ONE_WIN);
    }

    @Test
    void neitherDoesOneThatWasBegunOutsideOrAgainstAProgram() {
        new Sitting(folder, CLASSIC.with(OPENED)).play("12 22 13");
        againstAProgram(sit()).play("11 21 12 22");
        assertThat(sit().resume().play("13").record()).containsExactly(BOARD, "Level 2 (easy): won 2, lost 0, drew 0.");
    }

    @Test
    void aHintIsRememberedEvenIfNoMoveFollowsIt() {
        sit().play("11 21 12 22");
        sit().resume().hint();
        assertThat(sit().resume().play("13").record()).containsExactly(BOARD, ONE_WIN);
    }

    @Test
    void anUnaidedGameStaysSoThroughAResumeAPuzzleAndALowerLevel() {
        Sitting sitting = new Sitting(folder, CLASSIC.with(Level.HARD)).play("11 21");
        sitting.act(new Action.Practise(Game.start(Rules.of(4, 4)))).hint().resume();
        sitting.act(new Action.SetLevel(Level.EASY)).play("12 22");
        assertThat(sit().resume().play("13").record()).containsExactly(BOARD, ONE_WIN, TITLE);
    }

    @Test
    void aNewRoundStartsUnaidedAndItsLevelMayRiseUntilThePersonMoves() {
        Sitting sitting = new Sitting(folder, CLASSIC.with(Level.RANDOM)).hint().act(NEW_ROUND);
        sitting.play("33").act(new Action.SetLevel(Level.EASY)).play(X_WINS);
        assertThat(sitting.record()).containsExactly(BOARD, ONE_WIN, TITLE);
    }

    @ParameterizedTest
    @CsvSource({"'', damaged", "rubbish, damaged", "tictactoe record 2, newer"})
    void aRecordThatCannotBeReadCostsOneLineAndStays(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("record.txt"), text);
        Sitting sitting =
                sit().play(X_WINS).act(NEW_ROUND).play(X_WINS).act(NEW_ROUND).play("22");
        assertThat(sitting.said).singleElement().asString().contains(cause);
        assertThat(sitting.record()).singleElement().asString().contains(file.toString(), cause);
        assertThat(file).hasContent(text);
        assertThat(sit().resume().moves()).isEqualTo("22");

        Files.delete(file);
        assertThat(sitting.record()).contains("Level 2 (easy): won 1, lost 1, drew 0.");
    }

    @Test
    void aFolderThatCannotBeMadeCostsOneLine() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("tictactoe");
        Sitting sitting = new Sitting(blocked).play(X_WINS).act(NEW_ROUND).play("11 22");
        assertThat(sitting.said).hasSize(1);
        assertThat(sitting.record()).contains(ONE_WIN).first().asString().startsWith("Cannot write to " + blocked);
    }
}
