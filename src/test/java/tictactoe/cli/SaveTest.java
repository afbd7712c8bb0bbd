package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Environment;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Output;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.players.Swap2;
import tictactoe.lib.storage.LoadedGame;

class SaveTest {
    private static final String FOREIGN = "(;GM[4]SZ[9]DT[2020-02-02];B[ee])";

    private static final String NINE_MOVES = "1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1";

    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("game.sgf"), content);
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "MEDIUM"})
    void aResumedGameGoesOnAsItWouldHave(Level level) {
        Path file = folder.resolve("my game.sgf");
        String before = "new / 1 1 / 5 5";
        String after = "9 9 / 2 7 / new / 3 3";
        List<String> moves = new ArrayList<>(Run.of(before, "--size", 9, "--seed", 3, "--level", level, "--save", file)
                .moves());
        moves.addAll(Run.of(after, "--load", file, "--save", file).moves());
        assertThat(moves)
                .isEqualTo(Run.of(before + " / " + after, "--size", 9, "--seed", 3, "--level", level)
                        .moves());
        assertThat(file).content().contains("TTR[3]", "B[cc]");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("my game.sgf", "my game-earlier.sgf");
    }

    @Test
    void undoAndResignationAreSavedToo() {
        Path file = folder.resolve("game.sgf");
        Run.of("2 2 / undo / resign", "--save", file);
        assertThat(file).content().contains("RE[W+R]", ";B[bb]");
        assertThat(Run.of("", "--load", file).out()).contains("\nO wins: X resigned.");
    }

    @Test
    void aFileThatThisRunHasNotSeenIsNeverReplaced() throws IOException {
        Path file = file("precious");
        Run.of("", "--save", file).assertRefused(1, "--load");
        assertThat(Run.of("save " + file + " / load " + file + " / save " + file + " / 2 2")
                        .out())
                .contains("already exists", "no SGF file", "X plays 2 2");
        assertThat(file).hasContent("precious");
    }

    @Test
    void aFileThatChangedBehindOurBackIsNotReplaced() {
        Path file = folder.resolve("game.sgf");
        InputStream meddling = new ByteArrayInputStream("2 2\n".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                try {
                    Files.writeString(file, "another game");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                return super.read(bytes, offset, length);
            }
        };
        Output nowhere = Output.of(OutputStream.nullOutputStream());
        assertThat(Run.launcher(new Environment(meddling, nowhere, nowhere)).run("--save", file.toString()))
                .isOne();
        assertThat(file).hasContent("another game");
    }

    @Test
    void whatALoadedFileHoldsBesidesTheGameIsNeverDropped() throws IOException {
        Path file = file(FOREIGN);
        Run.of("", "--load", file, "--save", file).assertRefused(1, "another name");
        assertThat(Run.of("1 1 / save " + file, "--load", file).out()).contains("never replaced");
        assertThat(file).hasContent(FOREIGN);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingThroughALinkKeepsTheLinkAndThePermissions() throws IOException {
        Path file = file("(;GM[4]SZ[9])");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);
        Run.of("1 2 / save '" + link + "'", "--load", file);
        assertThat(link).isSymbolicLink().content().contains("B[ba]");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void loadAtThePromptEndsTheKeptFileAndSaysSo() throws IOException {
        Path kept = folder.resolve("kept.sgf");
        assertThat(Run.of("2 2 / load " + file(FOREIGN) + " / 1 1", "--save", kept)
                        .out())
                .contains("No longer saving", "O plays 1 1");
        assertThat(kept).content().contains("SZ[3]", "B[bb]");
    }

    @Test
    void optionsSupplyOrOverrideButNeverContradict() throws IOException {
        Path file = file(FOREIGN);
        assertThat(Run.of("", "--load", file, "--win", 4, "--seed", 7, "--players", 1, "--level", "easy")
                        .out())
                .startsWith("9x9, 4 in a row wins. You are O, the computer (easy) is X. Seed 7.");
        Run.of("", "--load", file, "--size", 15).assertRefused(2, "--size contradicts");
        Run.of("", "--load", file("(;SZ[9]TTK[5]TTS[1])"), "--win", 4).assertRefused(2, "--win contradicts");
        assertThat(Run.of("", "--load", file, "--seed", 2).out()).contains("Seed 1.", "--seed was not used", "no GM");
    }

    @Test
    void aBadFileIsNamedWithThePlace() throws IOException {
        Run.of("", "--load", file("(;GM[4]\n;B[aa];W[aa])"))
                .assertRefused(1, "game.sgf, line 2, column 8", "W[aa] is on a taken cell");
        Run.of("", "--load", folder).assertRefused(1, "is a folder");
        Run.of("", "--load", folder.resolve("none")).assertRefused(1, "no such file");
        Run.of("", "--save", folder.resolve("none/game.sgf")).assertRefused(1, "folder does not exist");
        assertThat(Run.of("save a\0b / 2 2").out()).contains("cannot be the name", "X plays 2 2");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDanglingLinkIsCalledOne() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), folder.resolve("gone.sgf"));
        Run.of("", "--save", link).assertRefused(1, "a link to a file that does not exist");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSaveKeepsTheOwnerAndTheGroup() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
        Path file = file("(;GM[4]SZ[9])");
        Files.setAttribute(file, "unix:uid", 4321);
        Files.setAttribute(file, "unix:gid", 8765);
        Run.of("1 2", "--load", file, "--save", file);
        assertThat(file).content().contains("B[ba]");
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 4321, "gid", 8765));
    }

    private Path finishedGame() {
        Path file = folder.resolve("g.sgf");
        Run.of("", "--players", 2, "--moves", NINE_MOVES, "--save", file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "size 4", "puzzle / save FILE", "new / 1 1 / save FILE"})
    void aGameThatAWriteWouldDropGoesToTheEarlierFile(String lines) {
        Path file = finishedGame();
        Path earlier = folder.resolve("g-earlier.sgf");
        Object[] options =
                lines.contains("save") ? new Object[] {"--load", file} : new Object[] {"--load", file, "--save", file};
        assertThat(Run.of(lines.replace("FILE", file.toString()), options).out())
                .containsOnlyOnce("is now in " + earlier);
        assertThat(Run.of("moves", "--load", earlier).out()).contains("Moves: " + NINE_MOVES);
        assertThat(Run.of("moves", "--load", file).out()).doesNotContain("Moves: " + NINE_MOVES);
    }

    @Test
    void aRetryKeepsEveryMoveAsAVariation() {
        Path file = finishedGame();
        Run.of("retry 2", "--load", file, "--save", file);
        assertThat(Run.of("moves" + " / redo".repeat(8) + " / moves", "--load", file)
                        .out())
                .contains("Moves: 1,1\n", "Moves: " + NINE_MOVES);
        Run.of("1 3", "--load", file, "--save", file);
        assertThat(file).content().containsSubsequence("B[aa]", "W[ca]", "W[bb]", "B[ab]");
        assertThat(folder.toFile().list()).containsExactly("g.sgf");
    }

    @Test
    void openingAFileNeverChangesIt() throws IOException {
        String foreign = "(;GM[4]SZ[15];B[hh];W[ii])";
        Path file = file(foreign);
        assertThat(Run.of("hint / moves / quit", "--load", file, "--save", file, "--level", 3)
                        .status())
                .isZero();
        assertThat(file).hasContent(foreign);
    }

    @Test
    void variationsCommentsAndNamesSurviveASaveOverTheirFile() throws IOException {
        Path file = file("(;GM[4]PB[Ann]PW[Bob];B[hh];W[hg]C[direct](;B[ig]C[one])(;B[hf]C[two]))");
        assertThat(Run.of("1 1", "--load", file, "--save", file).out()).contains("Ann is X", "Bob is O");
        assertThat(file)
                .content()
                .contains("PB[Ann]PW[Bob]", ";B[hh];W[hg]C[direct](;B[ig]C[one];W[aa])(;B[hf]C[two]))");
        assertThat(folder.toFile().list()).containsExactly("game.sgf");
    }

    @Test
    void aSavedMatchOpensWithItsPlayersNames() {
        Path file = folder.resolve("match.sgf");
        Run.of("", "match", "easy", "random", "--games", 2, "--save", file);
        assertThat(Run.of("", "--load", file, "--game", 2).out()).contains("random is X", "easy is O");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void namesThatAnOptionDropsGoToTheEarlierFile(boolean byTheMovesOption) throws IOException {
        Path file = file("(;GM[4]SZ[9]PB[Ann]PW[Bob];B[ee])");
        Run run = byTheMovesOption
                ? Run.of("", "--load", file, "--save", file, "--players", 1, "--moves", "1,1")
                : Run.of("1 1", "--load", file, "--save", file, "--players", 1);
        assertThat(run.out()).containsOnlyOnce("is now in");
        assertThat(folder.resolve("game-earlier.sgf")).content().contains("PB[Ann]PW[Bob]");
    }

    @Test
    void anOpeningChoiceThatIsReplacedStaysAsAVariation() {
        Path file = folder.resolve("game.sgf");
        Run.of(
                "8 8 / 8 9 / 9 9 / swap / undo / two",
                "--size",
                15,
                "--opening-rule",
                "swap2",
                "--players",
                2,
                "--save",
                file);
        assertThat(file).content().contains("TTOR[swap2 two]", "(;TTSTEP[swap])");
        assertThat(folder.resolve("game-earlier.sgf")).doesNotExist();
    }

    @Test
    void aListThatNeedsAnotherSizeCanBeHadBack() throws IOException {
        Path file = Files.writeString(folder.resolve("g.txt"), "j10 s19 k11 r18");
        Path copy = folder.resolve("g-earlier-1.txt");
        assertThat(TerminalRun.words(folder.resolve("state")).answer("save " + file + " / y"))
                .contains("What was in " + file + " is now in " + copy + ".");
        assertThat(copy).hasContent("j10 s19 k11 r18");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.psq", "x.lib", "x.PSQ"})
    void nothingIsSavedUnderTheNameOfAnotherFormat(String name) {
        Path file = folder.resolve(name);
        assertThat(Run.of("save " + file).out()).contains("saved as SGF", "x.sgf");
        Run.of("", "--save", file).assertRefused(1, "saved as SGF");
        Run.of("", "match", "1", "1", "--save", file).assertRefused(1, "saved as SGF");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 2", "2 2 / new", "2 2 / load OTHER"})
    void whatCouldNotBeSavedIsTriedAgainAtExitAndTheStatusTells(String lines) throws IOException {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        Path away = folder.resolve("away");
        for (boolean comesBack : new boolean[] {true, false}) {
            TerminalRun run = TerminalRun.words(
                    folder.resolve("state"), "--players", 2, "--save", disk.resolve(comesBack + ".sgf"));
            Files.move(disk, away);
            run.type(lines.replace("OTHER", file(FOREIGN).toString()));
            if (comesBack) {
                Files.move(away, disk);
            }
            assertThat(run.status()).isEqualTo(comesBack ? 0 : 1);
            assertThat(run.said().contains("lacks the last moves")).isEqualTo(!comesBack);
        }
        assertThat(away.resolve(lines.contains("/") ? "true-earlier.sgf" : "true.sgf"))
                .content()
                .containsOnlyOnce("B[bb]");
    }

    @Test
    void aSavedMatchHasItsOpeningRuleAndChoices() throws CommandException {
        Path file = folder.resolve("match.sgf");
        Run.of(
                "",
                "match",
                "easy",
                "random",
                "--size",
                9,
                "--opening-rule",
                "swap2",
                "--games",
                12,
                "--seed",
                1,
                "--save",
                file);
        Set<String> openings = new HashSet<>();
        for (int game = 1; game <= 12; game++) {
            Round round = LoadedGame.read(file.toString(), LoadOptions.DEFAULT.withGame(game))
                    .round();
            assertThat(round.turnOrder()).isEqualTo(Swap2.ORDER);
            assertThat(round.firstSeats().x().name()).as("the opener").isEqualTo(game % 2 == 1 ? "easy" : "random");
            openings.add(round.turn().steps().toString());
        }
        assertThat(openings).hasSizeGreaterThan(1);
    }
}
