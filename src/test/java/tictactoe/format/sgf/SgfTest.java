package tictactoe.format.sgf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.format.file.Readings.read;
import static tictactoe.format.file.Readings.refusal;
import static tictactoe.format.file.Readings.supplying;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.format.SavedGame;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Reading;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class SgfTest {
    private static final String CLEAN = "(;FF[4]GM[4]SZ[15];B[hh];W[ih];B[hi])";
    private static final Game GAME = Games.play(Rules.of(15, 15), "8,8 8,9 9,8");

    @Test
    void aVersionOneFileOpensWhole() throws Exception {
        byte[] sample = Files.readAllBytes(Path.of("src/test/resources/saves/version-1.sgf"));
        SavedGame expected = new SavedGame(
                Games.play(new Rules(4, 5, 3), "1,5 3,2 4,1 2,3").resign(Mark.X), -42L, 2, "medium", Set.of(Mark.O));
        assertThat(read(sample)).isEqualTo(new Reading(expected, List.of(), 1, false, false));
        assertThat(SgfWriter.write(expected)).isEqualTo(sample);
    }

    @Test
    void aVersionTwoFileOpensWhole() throws Exception {
        byte[] sample = Files.readAllBytes(Path.of("src/test/resources/saves/version-2.sgf"));
        Game start = Game.from(Games.setUp("XX...../......./..X..../......./......O", 5, Variant.RENJU, Mark.O));
        Game game = Games.play(Games.play(start, "2,4").pass(), "4,1").resign(Mark.O);
        SavedGame expected = new SavedGame(game, -42L, 2, "7", Set.of(Mark.O));
        assertThat(read(sample).saved()).isEqualTo(expected);
        assertThat(read(sample).holdsMore()).isFalse();
        assertThat(SgfWriter.write(expected)).isEqualTo(sample);
    }

    @Test
    void saveThenLoadIsTheIdentity() throws BadFile {
        Random random = new Random(5);
        for (int run = 0; run < 500; run++) {
            SavedGame saved = randomSave(run % 2 == 0 ? 4 : 26, random);
            assertThat(read(SgfWriter.write(saved))).isEqualTo(new Reading(saved, List.of(), 1, false, false));
        }
    }

    private static SavedGame randomSave(int maxSide, Random random) {
        Rules rules = Games.randomRules(maxSide, random);
        Game game = Games.random(rules, random.nextInt(rules.cellCount() + 1), random);
        game = game.isOver() || random.nextInt(4) > 0 ? game : game.resign(Mark.values()[random.nextInt(2)]);
        Set<Mark> computers =
                Stream.of(Mark.values()).filter(mark -> random.nextBoolean()).collect(Collectors.toSet());
        return new SavedGame(game, random.nextLong(), 1 + random.nextInt(1000), "random", computers);
    }

    @Test
    void aMutatedFileLoadsOrGetsTheOneRefusal() {
        Random random = new Random(6);
        List<String> pieces = List.of(
                "(",
                ")",
                ";",
                "[",
                "]",
                "\\",
                ":",
                "AB[aa:cc]",
                "AE[bb]",
                "W[]",
                "SZ[0]",
                "CA[GBK]",
                "RE[B+R]",
                "é",
                "\0");
        Set<Problem> seen = EnumSet.noneOf(Problem.class);
        int loaded = 0;
        for (int run = 0; run < 20_000; run++) {
            StringBuilder text = new StringBuilder(new String(SgfWriter.write(randomSave(5, random)), UTF_8));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextBoolean()
                                ? pieces.get(random.nextInt(pieces.size()))
                                : String.valueOf((char) random.nextInt(256)));
            }
            try {
                read(text.toString().getBytes(ISO_8859_1));
                loaded++;
            } catch (BadFile refusal) {
                seen.add(refusal.problem());
            }
        }
        assertThat(loaded).isPositive();
        assertThat(seen).hasSizeGreaterThan(8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF(;FF[4]GM[4]SZ[15];B[hh];W[ih];B[hi])",
                "(\r\n;FF[4]\r\nGM [4] SZ[ 15 ]\r\n;B[hh]\r\n;W[i\\\r\nh]\r\n;B[hi]\r\n)\r\n\032",
                "(;GM[4]AP[Other:1.0];B[hh](;W[ih](;B[hi])))",
                "(GM[4];B[hh];W[ih];B[hi])",
                "(;GaMe[4]SiZe[15:15];Black[hh];White[ih];Black[hi])"
            })
    void otherSpellingsLoadAsTheCleanFileDoes(String text) throws BadFile {
        assertThat(read(text)).isEqualTo(read(CLEAN));
        assertThat(read(text).saved()).isEqualTo(new SavedGame(GAME, null, 1, null, Set.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From a friend (see below):\n(;GM[4];B[hh];W[ih];B[hi])",
                "(;GM[4]PB[Li];B[hh]C[a \\] ;W[aa\\] (b) \\\\];W[ih]XY[1][2];B[hi])",
                "(;GM[4];B[hh](;W[ih](;B[hi])(;B[aa]))(;W[hh]))",
                "(;GM[4];B[hh];W[ih];B[hi])(;GM[1];B[aa])",
                "(;GM[4]PB[[club]one]C[see [1] and [2]];B[hh];W[ih];B[hi])",
                "(;GM[4]C[x\\];B[aa];B[hh]C[[注\\];W[aa\\]];W[ih];B[hi])",
                "(;GM[4]AB[hh:hi]AW[ih])",
                "(;GM[4];B[hh];W[ih];B[hi]C[bye]) :]",
                "(;GM[4]TTV[1];B[hh];W[ih];B[hi];W[])",
                "(;AB[hh]GM[4];AW[ih][aa];AE[aa];B[hi])",
                "(;GM[4]RE[B+Time];B[hh];W[ih];B[hi])",
                "(;GM[4];B[hh];W[ih];B[hi];B[])"
            })
    void whatWeDoNotUseIsSkippedAndNoticed(String text) throws BadFile {
        assertThat(read(text).saved().game()).isEqualTo(GAME);
        assertThat(read(text).holdsMore()).isTrue();
        assertThat(read(text).games() > 1).isEqualTo(text.contains("GM[1]"));
    }

    /** In GBK, Big5 and Shift_JIS these comments hold the bytes of a backslash or a closing bracket. */
    @ParameterizedTest
    @CsvSource({
        "UTF-16,UTF-8,棋",
        "UTF-16LE,UTF-8,棋",
        "UTF-16BE,UTF-16,棋",
        "x-UTF-16LE-BOM,UTF-8,棋",
        "GB2312,GB2312,五子棋",
        "GBK,gb2312,乚乗",
        "Big5,Big5,也功",
        "Shift_JIS,Shift_JIS,表",
        "Big5,UTF-8,(也)功",
        "UTF-16LE,UTF-8,开局",
        "UTF-8,GB2312,棋",
        "ISO-8859-1,no-such-set,é",
        "ISO-8859-1,UTF-16,é"
    })
    void anyEncodingLoads(String actual, String declared, String comment) throws Exception {
        String text = "(;GM[4]CA[" + declared + "]C[" + comment + "];B[hh];W[ih];B[hi])";
        assertThat(read(text.getBytes(actual)).saved().game()).isEqualTo(GAME);
    }

    @Test
    void setupStonesWithALineBecomeAFinishedGame() throws BadFile {
        Game game = read("(;GM[4]SZ[3]AB[aa:ca][bc]AW[ab][bb][cc])").saved().game();
        assertThat(game.board()).hasToString("XXX/OO./.XO");
        assertThat(game.outcome()).isEqualTo(Outcome.X_WINS);
    }

    @Test
    void aGivenWinLengthOnlyFillsAGap() throws BadFile {
        assertThat(read("(;GM[4]SZ[9])", supplying(1, 4, null))
                        .saved()
                        .game()
                        .rules()
                        .winLength())
                .isEqualTo(4);
        assertThat(read("(;GM[4]SZ[9]TTK[6])", supplying(1, 4, null))
                        .saved()
                        .game()
                        .rules()
                        .winLength())
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(;GM[4];B[hh]|CUT_OFF|14",
                "(;GM[4]C[open|CUT_OFF|9",
                "(;GM[4]!)|UNEXPECTED|8",
                "(;GM[4](;B[aa]);W[bb])|UNEXPECTED|16",
                "(;GM[1]SZ[19])|OTHER_GAME|3",
                "(;TTV[3]SZ[99])|NEWER_VERSION|3",
                "(;SZ[27])|BAD_SIZE|3",
                "(;SZ[9]TTK[10])|BAD_VALUE|8",
                "(;TTL[genius])|BAD_VALUE|3",
                "(;B[h])|BAD_VALUE|3",
                "(;B[pa])|OFF_BOARD|3",
                "(;B[aa];W[aa])|TAKEN|9",
                "(;B[aa];B[bb])|OUT_OF_TURN|9",
                "(;SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])|AFTER_END|39",
                "(;GM[2]SZ[8])|OTHER_GAME|3",
                "(;SZ[3]AB[aa:ca]AW[ab:cb])|TWO_WINNERS|17"
            })
    void eachRefusalNamesItsCauseAndPlace(String text, Problem problem, int column) {
        BadFile refusal = refusal(text);
        assertThat(List.of(
                        refusal.problem(),
                        refusal.quote().line(),
                        refusal.quote().column()))
                .containsExactly(problem, 1, column);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesAreCountedWithAnyEnding(String ending) {
        assertThat(refusal(String.join(ending, "(;GM[4]", ";B[aa]", ";W[aa])"))
                        .quote()
                        .line())
                .isEqualTo(3);
    }

    @Test
    void nestingAndValuesHaveLimits() throws BadFile {
        assertThat(read("(;".repeat(10_000) + ")".repeat(10_000)).saved().game().moves())
                .isEmpty();
        assertThat(refusal("(;".repeat(10_001)).problem()).isEqualTo(Problem.TOO_DEEP);
        assertThat(refusal("(;AB" + "[aa]".repeat(50_001) + ")").problem()).isEqualTo(Problem.TOO_MANY_VALUES);
    }
}
