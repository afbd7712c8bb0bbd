package tictactoe.lib.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.board.Notation;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

class SaveFilesTest {
    private final SaveFiles saves = new SaveFiles();
    private Path file;
    private Path earlier;
    private String name;

    @BeforeEach
    void nameTheFiles(@TempDir Path folder) {
        file = folder.resolve("g.sgf");
        earlier = folder.resolve("g-earlier.sgf");
        name = file.toString();
    }

    private static Round round(int number, String moves) {
        return new Round(
                GameTree.of(Games.play(Rules.of(3, 3), moves)),
                1,
                number,
                new LevelPlayer(Level.EASY),
                Seats.of(2, Mark.X));
    }

    private static List<String> gamesIn(Path path) throws CommandException {
        List<String> games = new ArrayList<>();
        int count =
                LoadedGame.read(path.toString(), LoadOptions.DEFAULT).parsed().games();
        for (int game = 1; game <= count; game++) {
            Round round = LoadedGame.read(path.toString(), LoadOptions.DEFAULT.withGame(game))
                    .round();
            games.add(Notation.LETTERS.list(round.game()));
        }
        return games;
    }

    @Test
    void eachDroppedGameIsAddedToTheEarlierFile() throws Exception {
        assertThat(saves.write(name, round(1, "2,2 1,1"))).isEmpty();
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        assertThat(saves.write(name, round(1, "2,2"))).contains(earlier.toString());
        assertThat(saves.write(name, round(2, "2,2 3,3"))).contains(earlier.toString());
        assertThat(gamesIn(earlier)).containsExactly("b2 a3", "b2");
        assertThat(gamesIn(file)).containsExactly("b2 c1");
        assertThat(Files.getPosixFilePermissions(earlier)).isEqualTo(Files.getPosixFilePermissions(file));
    }

    @Test
    void aWriteThatDropsNothingAddsNothing() throws Exception {
        Round empty = round(1, "2,2");
        saves.write(name, empty.next(empty.game().previous().orElseThrow(), empty.seats()));
        Round round = round(2, "2,2 1,1");
        saves.write(name, round);
        round.undo();
        round.play(new Move.Place(new Cell(3, 3)));
        assertThat(saves.isCurrent(name, round)).isFalse();
        saves.write(name, round);
        assertThat(saves.isCurrent(name, round)).isTrue();
        new SaveFiles().write(name, round);
        assertThat(earlier).doesNotExist();
    }

    @Test
    void aCommentOrANameThatAWriteWouldDropGoesToTheEarlierFile() throws Exception {
        Round round = round(1, "2,2");
        GameTree tree = round.tree();
        round.setSeats(round.seats().named("Ann", "Bob"));
        tree.setComment(tree.end(), "first thought");
        saves.write(name, round);
        tree.setComment(tree.end(), "first thought\nand more");
        tree.setComment(tree.root(), "a new one");
        round.setSeats(round.seats().swapped());
        assertThat(saves.write(name, round)).isEmpty();

        tree.setComment(tree.end(), "second thought");
        assertThat(saves.write(name, round)).isNotEmpty();
        assertThat(earlier).content().contains("first thought\nand more").doesNotContain("second");
        round.setSeats(round.seats().named("Cy", "Bob"));
        assertThat(saves.write(name, round)).isNotEmpty();
        assertThat(gamesIn(earlier)).hasSize(2);
    }

    @Test
    void aCommentOnAnEmptyBoardIsKeptToo() throws Exception {
        Files.writeString(file, "(;GM[4]C[my plan])");
        assertThat(saves.write(name, round(1, "2,2"))).isNotEmpty();
        assertThat(earlier).content().contains("my plan");
    }

    @Test
    void textInAnUnknownEncodingIsKeptByteForByte() throws Exception {
        byte[] foreign = "(;GM[4]C[连珠];B[aa])".getBytes("GBK");
        Files.write(file, foreign);
        saves.write(name, round(1, "2,2"));
        assertThat(Files.readAllBytes(earlier)).containsSequence(foreign);
    }

    @Test
    void aLoadedFileIsCurrentUntilItsRoundChangesAndIsSeenUntilItChanges() throws Exception {
        Files.writeString(file, "(;GM[4];B[hh](;W[ih])(;W[aa]))");
        assertThat(saves.wouldReplace(name)).isTrue();
        LoadedGame loaded = LoadedGame.read(name, LoadOptions.DEFAULT);
        saves.adopt(loaded);
        assertThat(saves.isCurrent(name, loaded.round())).isTrue();
        assertThat(saves.wouldReplace(name)).isFalse();
        Files.writeString(file, "(;GM[4];B[hh](;W[ih])(;W[bb]))");
        assertThat(saves.wouldReplace(name)).isTrue();
        assertThat(saves.write(name, loaded.round())).isNotEmpty();
        assertThat(earlier).content().contains("W[bb]");
    }

    @Test
    void aLoadedFileThatHoldsMoreIsNeverReplaced() throws Exception {
        Files.writeString(file, "(;GM[4];B[hh])(;GM[4];B[aa])");
        LoadedGame loaded = LoadedGame.read(name, LoadOptions.DEFAULT);
        saves.adopt(loaded);
        assertThatThrownBy(() -> saves.wouldReplace(name)).hasMessageStartingWith("saves.save.would_drop");
        assertThatThrownBy(() -> saves.write(name, loaded.round())).hasMessageStartingWith("saves.save.would_drop");
        assertThat(file).hasContent("(;GM[4];B[hh])(;GM[4];B[aa])");
    }

    @Test
    void everyGameOfAnUnseenFileIsKeptWhateverItsFormat() throws Exception {
        Files.write(file, "(;GM[4]CA[GBK]C[五子棋];B[aa])(;GM[4];B[bb])".getBytes("GBK"));
        saves.write(name, round(1, "2,2"));
        saves.write(name, round(2, "1,1"));
        Files.writeString(file, "h8 i9 j7 a1 b2\nh8 h9\n");
        saves.write(name, round(3, "1,1"));
        assertThat(gamesIn(earlier)).containsExactly("a15", "b14", "b2", "h8 i9 j7 a1 b2", "h8 h9");
        assertThat(Files.readString(earlier)).contains("CA[UTF-8]C[五子棋]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a shopping list\r\n", "j10 s19 k11 r18", "(;GM[4];B[hh];W[h", "(;GM[4]TTV[99])", "\0\377"})
    void whatCannotBeReadIsCopiedByteForByte(String text) throws Exception {
        for (int number = 1; number <= 2; number++) {
            Files.writeString(file, text, ISO_8859_1);
            Path copy = file.resolveSibling("g-earlier-" + number + ".sgf");
            assertThat(saves.write(name, round(1, "2,2"))).containsExactly(copy.toString());
            assertThat(copy).hasBinaryContent(text.getBytes(ISO_8859_1));
        }
        assertThat(earlier).doesNotExist();
    }

    @Test
    void anotherFormatIsKeptAsItWasAsWellAsItsGames() throws Exception {
        String text = "Piskvorky 15x15, 11:11, 0\n8,8,1234\n9,7,5678\n";
        Path list = Files.writeString(file.resolveSibling("g.txt"), text);
        saves.write(list.toString(), round(1, "2,2"));
        assertThat(file.resolveSibling("g-earlier-1.txt")).hasContent(text);
        assertThat(gamesIn(file.resolveSibling("g.txt-earlier.sgf"))).containsExactly("h8 i9");
    }

    @Test
    void anEmptyFileLeavesNoCopy() throws Exception {
        Files.createFile(file);
        assertThat(saves.write(name, round(1, "2,2"))).isEmpty();
        assertThat(file.getParent().toFile().list()).containsExactly("g.sgf");
    }

    @Test
    void namesOnAnEmptyBoardAreKeptToo() throws Exception {
        Files.writeString(file, "(;GM[4]PB[Ann])");
        assertThat(saves.write(name, round(1, "2,2"))).isNotEmpty();
        assertThat(earlier).content().contains("Ann");
    }

    @Test
    void anUpdateRefusesAFileThatAnotherRunHasWritten() throws Exception {
        saves.update(name, round(1, "2,2"));
        new SaveFiles().write(name, round(1, "2,2 1,1"));
        assertThatThrownBy(() -> saves.update(name, round(1, "2,2 3,3"))).hasMessageStartingWith("saves.keep.changed");
        assertThat(gamesIn(file)).containsExactly("b2 a3");
    }

    /** Windows denies a rename onto a file that is open. */
    @Test
    void aFileThatIsOpenElsewhereIsWaitedForAndThenNamed() throws Exception {
        AtomicInteger tries = new AtomicInteger();
        AtomicFile.renameWhenFree(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException(name);
            }
        });
        assertThat(tries).hasValue(3);
        IOException failure = catchIOException(() -> AtomicFile.renameWhenFree(() -> {
            throw new AccessDeniedException(name);
        }));
        assertThat(FileAccess.unwritable(name, failure).describe(Language.EN)).contains("another program has it open");
    }

    @Test
    void aGameThatWasCutOffInTheEarlierFileSpoilsNoLaterOne() throws Exception {
        saves.write(name, round(1, "2,2"));
        Files.writeString(earlier, Files.readString(file).substring(0, 50));
        saves.write(name, round(2, "1,1"));
        assertThat(LoadedGame.read(earlier.toString(), LoadOptions.DEFAULT.withGame(2))
                        .round()
                        .game())
                .isEqualTo(round(1, "2,2").game());
    }

    @Test
    void ifTheGameCannotBeKeptTheFileStays() throws Exception {
        saves.write(name, round(1, "2,2"));
        Files.createDirectory(earlier);
        assertThatThrownBy(() -> saves.write(name, round(2, "1,1"))).isInstanceOf(CommandException.class);
        assertThat(gamesIn(file)).containsExactly("b2");
    }

    @Test
    void anAppendThatFailsHalfwayIsTakenBack() throws Exception {
        Files.writeString(earlier, "whole");
        assertThatThrownBy(() -> AtomicFile.<IOException>append(earlier, false, out -> {
                    out.write(new byte[20_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);
        assertThat(Files.readString(earlier)).isEqualTo("whole");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;GM[4]SZ[3]DT[2024-05-01])", "(;GM[4]SZ[3];B[bb]LB[aa:A])"})
    void aPropertyThatAWriteWouldDropGoesToTheEarlierFile(String text) throws Exception {
        Files.writeString(file, text);
        assertThat(saves.write(name, round(1, "2,2"))).containsExactly(earlier.toString());
        assertThat(earlier).content().contains(text);
    }
}
