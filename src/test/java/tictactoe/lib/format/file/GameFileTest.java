package tictactoe.lib.format.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.lib.format.file.TestFiles.game;
import static tictactoe.lib.format.file.TestFiles.notes;
import static tictactoe.lib.format.file.TestFiles.outline;
import static tictactoe.lib.format.file.TestFiles.read;
import static tictactoe.lib.format.file.TestFiles.refusal;
import static tictactoe.lib.format.file.TestFiles.supplying;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.Note.Kind;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class GameFileTest {
    private static final List<Cell> MOVES = List.of(new Cell(8, 8), new Cell(7, 9), new Cell(9, 10));
    private static final String PLAY_OK =
            "[Event \"?\"]\n[Black \"a\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j7 white 3. -- 1-0\n\n";

    static List<String> theSameGame() {
        return List.of(
                "h8 i9 j7\n",
                "H8I9J7",
                "Moves: 8,8 7,9 9,10",
                "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,9,3\n-1\n",
                "Piskvorky 15x15, 0:0, 1\n8,8\n9,7\n\n10,9\n7zip.exe\nhomo-2\n0\n1,Freestyle15_1",
                PLAY_OK,
                PLAY_OK.replace("61,", "60,"),
                "1) h8 i9 2) j7",
                "Club night, round 3: Ann - Bob (1-0)\n=====\n\nh8 i9\nj7",
                "1. Black h8\n2. White i9\n3. Black j7",
                "https://www.gomocalc.com/#/h8i9j7\n",
                "[InternetShortcut]\nURL=https://gomocalc.com/#/h8i9j7",
                "[\"h8\", \"i9\", \"j7\"]",
                "[GameType \"61,15\"] 1.h8 i9\n2.j7");
    }

    @ParameterizedTest
    @MethodSource("theSameGame")
    void eachFormatIsToldByItsContentAndNeverWrittenOver(String text) throws Exception {
        for (String charset : List.of("UTF-8", "UTF-16", "UTF-16LE")) {
            ParsedGame reading = read(text.replace("\n", "\r\n").getBytes(charset));
            assertThat(reading.round().game().moves()).isEqualTo(MOVES);
            assertThat(reading.isLossy() && reading.foreign()).isTrue();
        }
        assertThat(game("\uFEFF" + text).moves()).isEqualTo(MOVES);
        assertThat(game(text).variant()).isEqualTo(text.contains("GameType") ? Variant.STANDARD : Variant.FREESTYLE);
    }

    @Test
    void aFileOfAnotherProgramHasASizeLimit() {
        assertThat(refusal("h8" + " ".repeat(12 << 20)).problem()).isEqualTo(Problem.TOO_LARGE);
    }

    @ParameterizedTest
    @MethodSource("theSameGame")
    void aMutatedFileLoadsOrGetsTheOneRefusal(String clean) {
        Random random = new Random(7);
        int refused = 0;
        for (int run = 0; run < 500; run++) {
            StringBuilder text = new StringBuilder(clean);
            text.insert(random.nextInt(text.length()), "0123456789,-x[]\"\n h".charAt(random.nextInt(19)));
            text.deleteCharAt(random.nextInt(text.length()));
            refused += refusal(text.toString()) == null ? 0 : 1;
        }
        assertThat(refused).isBetween(1, 499);
    }

    @Test
    void aPsqFileGivesWidthThenHeightAndItsRule() throws InvalidFileException {
        Game game = game("Piskvorky 20x10, 11:11, 0\n20,1,0\n-1\n2,Renju");
        assertThat(game).isEqualTo(Games.play(Game.start(Rules.of(10, 20), Variant.RENJU), "1,20"));
    }

    @Test
    void anyPlayOkGameCanBeChosen() throws InvalidFileException {
        String two = PLAY_OK + "[GameType \"61,19\"]\n1. a1 0-1";
        ParsedGame second = read(two, supplying(2, null, Variant.RENJU));
        assertThat(second.round().game()).isEqualTo(Games.play(Game.start(Rules.of(19, 19), Variant.RENJU), "19,1"));
        assertThat(second.notes())
                .containsExactly(Note.of(Kind.ONE_OF_MANY, 2, 2), Note.of(Kind.RESULT_UNCLEAR, "0-1"));
        assertThatThrownBy(() -> read(two, supplying(3, null, null))).hasMessageStartingWith("NO_SUCH_GAME");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1、h8 2、i9 3、j7",
                "黑1:H8 白2:I9 黑3:J7",
                "1.黑H8，2.白I9，3.黑J7",
                "h8，i9，j7",
                "h8 i9　j7",
                "Ｈ８ｉ９ｊ７",
                "h8\u00a0i9 j7"
            })
    void aListMayBeTypedWithAnInputMethod(String text) throws Exception {
        assertThat(game(text).moves()).isEqualTo(MOVES);
        String chinese = "花月开局\n" + text.replace('\u00a0', ' ');
        assertThat(outline(read(chinese))).isEqualTo("{花月开局} h8 i9 j7");
        if (!text.startsWith("Ｈ")) {
            assertThat(read(chinese.getBytes("GBK")).round().game().moves()).isEqualTo(MOVES);
        }
    }

    @Test
    void linesThatCannotBeOneGameAreAGameEach() throws InvalidFileException {
        String games = "h8 i9 j7 a1 b2\n\nh8 h9\n";
        assertThat(game(games).moves()).hasSize(5);
        assertThat(notes(games)).contains(Kind.ONE_OF_MANY);
        assertThat(read(games, supplying(2, null, null)).round().game().moves()).hasSize(2);
        assertThat(game("h8 i9 j7 a1 b2\nc3 h9").moves())
                .as("one game, wrapped")
                .hasSize(7);
        assertThat(refusal("h8 i9\nj7 h8").problem()).isEqualTo(Illegal.TAKEN);
        assertThat(read(games).notes()).contains(Note.of(Kind.A_GAME_EACH_LINE, "6. h8"));
        assertThat(read("h8 i9 j7 a1 b2\ni9 j7 h8").games())
                .as("many cells again")
                .isEqualTo(2);
        assertThat(read("h8 a1 h9 a3 h10 a5 h11 a7 h12\nc3").games())
                .as("after a win")
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"h8 i9 j7 a1 b2/c3 i9 d4,7. i9", "h8 a1 h9 a3 h10/a5 h11 a7 h12 c3,10. c3"})
    void aWrappedListWithOneBadMoveIsRefusedAndNotCutInTwo(String lines, String move) {
        assertThat(refusal(lines.replace('/', '\n')).span().text()).isEqualTo(move);
    }

    @ParameterizedTest
    @ValueSource(strings = {"l0,9,0", "10,l0,0", "1,O,0", "lO,lO", "l0;9;0", "l0 9 0", "10.9.0", ",9,0"})
    void aMistypedLastMoveOfAPsqFileIsNamed(String move) {
        assertThat(refusal("Piskvorky 15x15, 0:0, 0\n8,8,0\n" + move + "\n-1")
                        .span()
                        .text())
                .isEqualTo(move);
    }

    @Test
    void playOkNamesAreReadUnlessColoursWereChosen() throws InvalidFileException {
        assertThat(read(PLAY_OK.replace("white", "")).round().seats().x().name())
                .isEqualTo("a");
        assertThat(read(PLAY_OK).round().seats().x().name()).isEmpty();
        assertThat(read(PLAY_OK).notes()).contains(Note.of(Kind.NOT_KEPT, "Event Black"));
    }

    @Test
    void playOkMovesOpenWithoutTheirTags() throws InvalidFileException {
        String two = "1. h8 i9 2. j7 white 3. -- 1-0\n1. a1 0-1";
        assertThat(game(two)).isEqualTo(game(PLAY_OK));
        assertThat(read(two, supplying(2, null, null)).round().game().moves()).containsExactly(new Cell(15, 1));
    }

    @ParameterizedTest
    @CsvSource({"15,true", "-2,true", "0,false", "-1,false"})
    void aPsqGameThatEndedInAnErrorSaysSo(int code, boolean noted) throws InvalidFileException {
        assertThat(notes("Piskvorky 15x15, 7:7, 0\n8,8,0\n5 in line.exe\nb.exe\n" + code)
                        .contains(Kind.RESULT_FORFEIT))
                .isEqualTo(noted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;)", "(;\u0080x", "(\0;\0"})
    void aBinaryFileIsNoSgfByChance(String chance) throws InvalidFileException {
        assertThat(refusal("ÿ\3\4x" + chance).problem()).isEqualTo(Problem.UNKNOWN_FORMAT);
        assertThat(game("\3\4x(;B[hh])").moves()).hasSize(1);
    }

    /** Sorting these accents would take many minutes. */
    @ParameterizedTest
    @ValueSource(strings = {"(;B[b%s])", "h%s", "[GameType \"61,15\"] h%s"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aFloodOfAccentsIsRefused(String form) {
        assertThat(refusal(form.formatted("\u0301\u0316".repeat(300_000))).problem())
                .isIn(Problem.BAD_VALUE, Problem.UNKNOWN_FORMAT, Problem.UNEXPECTED);
    }

    @ParameterizedTest
    @ValueSource(ints = {2_001, 100_000})
    void aListThatNoGameNeedsIsRefusedWhole(int passes) {
        assertThat(refusal("pass ".repeat(passes)).problem()).isEqualTo(Problem.TOO_MANY_VALUES);
    }

    @Test
    void aMoveListTakesTheSuppliedSize() throws InvalidFileException {
        LoadOptions small = new LoadOptions(1, Rules.of(3, 3), null, null, null, 0, Level.RANDOM);
        assertThat(read("a1", small).round().game().board()).hasToString(".../.../X..");
        assertThat(notes("a1")).containsExactly(Kind.MOVE_LIST, Kind.RULE_MISSING);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|UNKNOWN_FORMAT|0",
                "ÿRenLibÿ|UNKNOWN_FORMAT|0",
                "15/15/1/7 7|UNEXPECTED|1",
                "[GameType \"20\"]/1. e4 e5|UNKNOWN_FORMAT|1",
                "[GameType \"61,15\"]/1. h8 8,9|UNEXPECTED|2",
                "h8 i9 oops|UNEXPECTED|1",
                "hh8 i9/j7 k6|UNEXPECTED|1",
                "x,y/8,8/9,7|ROW_OR_COLUMN_FIRST|1",
                "黑1:H8 黑2:I9|UNEXPECTED|1",
                "黑: h8 h9 h10/白: i8 i9|UNEXPECTED|1",
                "h8 p9|OFF_BOARD|0",
                "Piskvorky 40x40, 0:0, 0|BAD_SIZE|1",
                "Piskvorky 15x15, 0:0, 0/8,8,0/8,8,0|TAKEN|3",
                "Piskvorky 15x15, 0:0, 0/8 8 0|UNEXPECTED|2",
                "Piskvorky 15x15, 0:0, 0/\"8,8,0\"|UNEXPECTED|2",
                "Piskvorky 15x15, 0:0, 0 8,8,0 9,7,0|UNEXPECTED|1",
                "Piskvorky 15x15, 0:0, 0/8,8,0/9,9x|UNEXPECTED|3",
                "Piskvorky 15x15, 0:0, 0/8,8,0/oops/9,9,0|UNEXPECTED|4"
            })
    void eachRefusalNamesItsCauseAndLine(String lines, String problem, int line) {
        InvalidFileException refusal = refusal(lines.replace('/', '\n'));
        assertThat(List.of(refusal.problem().name(), refusal.span().line())).containsExactly(problem, line);
    }
}
