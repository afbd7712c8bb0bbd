package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.FILE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The games that a terminal keeps. */
class ResumeTest {
    @TempDir
    Path folder;

    private List<Path> games() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".sgf")).toList();
        }
    }

    /** Two people play, so that the moves are the test's own. */
    private TerminalRun nextDay() throws IOException {
        games().forEach(file -> file.toFile().setLastModified(file.toFile().lastModified() - 86_400_000));
        return TerminalRun.words(folder, "--players", 2);
    }

    @Test
    void theWholeRoundComesBackButOnlyWhenAskedFor() throws IOException {
        TerminalRun first = TerminalRun.words(folder, "--rule", "renju", "--seed", 99, "--level", 3)
                .type("new / a1 / a3 / undo");
        assertThat(first.said()).doesNotContain("resume");
        TerminalRun second = nextDay();
        assertThat(second.said()).contains("Type resume");
        assertThat(second.moves()).isEmpty();
        assertThat(second.type("resume").said())
                .contains("15x15 renju", "You are O, the computer (level 3) is X. Seed 99. Round 2.");
        assertThat(second.moves()).isEqualTo(first.moves());
        assertThat(second.type("redo").moves())
                .isEqualTo(first.type("redo").moves())
                .contains("13,1");
    }

    @Test
    void nothingIsWrittenBeforeAPersonMoves() {
        TerminalRun run =
                TerminalRun.words(folder, "--first", "computer").type("hint / puzzle / resign / players 0 / players 1");
        assertThat(run.answer("resume")).containsExactly("There is no unfinished game to go on with.");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFinishedGameIsKeptButNotResumedUntilAnUndo() throws IOException {
        nextDay().type("1 1 / 2 1 / 1 2 / 2 2");
        TerminalRun run = nextDay().type("resume / 1 3");
        assertThat(nextDay().said()).doesNotContain("resume");
        assertThat(games())
                .singleElement()
                .satisfies(file -> assertThat(file).content().contains("RE[B+]"));
        run.type("undo");
        assertThat(nextDay().type("resume").moves()).isEqualTo("1,1 2,1 1,2 2,2");
        assertThat(games()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"new", "size 4", "rule renju", "players 1", "puzzle / new"})
    void anotherGameAsksNothingAndDropsNothing(String lines) throws IOException {
        TerminalRun run = nextDay().type("1 1 / 2 2 / " + lines + " / 3 3");
        assertThat(run.type("resume").moves()).isEqualTo("1,1 2,2");
    }

    @Test
    void noGameGoesToMakeRoomAndResumeGoesRoundThemLatestFirst() throws IOException {
        Path damaged = Files.writeString(folder.resolve("game-0.sgf"), "h8");
        List<String> moves = List.of("1,1", "1,2", "1,3", "2,1", "2,2", "2,3", "3,1");
        for (String move : moves) {
            nextDay().type(move);
        }
        TerminalRun run = nextDay();
        for (int turn = 0; turn <= moves.size(); turn++) {
            assertThat(run.type("resume").moves()).isEqualTo(moves.get(Math.floorMod(-1 - turn, moves.size())));
        }
        assertThat(damaged).hasContent("h8");
    }

    @Test
    void twoRunsThatGoOnWithOneGameEachKeepTheirOwn() throws IOException {
        nextDay().type("1 1 / 2 1");
        TerminalRun left = nextDay().type("resume");
        TerminalRun right = nextDay().type("resume");
        left.type("3 3 / 3 2");
        right.type("1 2 / 2 2 / 1 3");
        assertThat(games()).hasSize(2);
        assertThat(nextDay().type("resume").moves()).isEqualTo("1,1 2,1 3,3 3,2");
    }

    @Test
    void aFileThatIsCutShortIsNamedAndNeverWrittenOver() throws IOException {
        TerminalRun playing = nextDay().type("1 1 / 2 2");
        Path file = games().get(0);
        String whole = Files.readString(file).strip();
        TerminalRun other = nextDay();
        for (int length = 0; length < whole.length(); length++) {
            Files.writeString(file, whole.substring(0, length));
            assertThat(other.answer("resume")).singleElement().asString().contains(file + " is damaged");
        }
        playing.type("3 3");
        assertThat(file).hasContent(whole.substring(0, whole.length() - 1));
        assertThat(nextDay().type("resume").moves()).isEqualTo("1,1 2,2 3,3");
    }

    @Test
    void aGameThatCannotBeKeptWaitsInMemoryAndIsHandedOverAtExit() throws IOException {
        Path state = Files.createFile(folder.resolve("state"));
        TerminalRun run = TerminalRun.words(state, "--players", 2).type("1 1 / 2 2 / new");
        assertThat(run.type("resume").moves()).isEqualTo("1,1 2,2");
        List<String> exit = run.answer("quit");
        assertThat(exit).anyMatch(line -> line.startsWith("This game is not kept"));
        assertThat(run.status()).isOne();
        Path copy = Files.write(folder.resolve("copy"), exit);
        assertThat(Run.of("moves", "--load", copy).out()).contains("Moves: 1,1 2,2\n");
    }

    @Test
    void itIsWrittenAsSoonAsTheFolderWorksAgain() throws IOException {
        Path state = Files.createFile(folder.resolve("state"));
        TerminalRun run = TerminalRun.words(state, "--players", 2).type("1 1 / 2 2 / new");
        Files.delete(state);
        assertThat(run.answer("quit")).noneMatch(line -> line.contains("not kept"));
        assertThat(TerminalRun.words(state).type("resume").moves()).isEqualTo("1,1 2,2");
    }

    @ParameterizedTest
    @CsvSource({"note mine / note -, C[mine]", "names Ann Bob / computer x, PB[Ann]"})
    void whatAKeptGameLosesStaysInAnEarlierFile(String lines, String lost) throws IOException {
        TerminalRun.words(folder, "--players", 2).type("1 1 / 2 2 / " + lines);
        assertThat(folder.resolve("earlier").toFile().listFiles())
                .singleElement(FILE)
                .content()
                .contains(lost);
        assertThat(folder.toFile().list())
                .filteredOn(name -> name.startsWith("game-"))
                .hasSize(1);
    }
}
