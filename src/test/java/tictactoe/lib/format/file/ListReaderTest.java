package tictactoe.lib.format.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.lib.format.file.TestFiles.notes;
import static tictactoe.lib.format.file.TestFiles.outline;
import static tictactoe.lib.format.file.TestFiles.read;
import static tictactoe.lib.format.file.TestFiles.refusal;
import static tictactoe.lib.format.file.TestFiles.supplying;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.board.Notation;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;

/** In these files a tilde ends a line. */
class ListReaderTest {
    private static String file(String lines) {
        return lines.replace('~', '\n');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12/3~h8 i9 f6                      | {12/3} h8 i9 f6
            h8 i9 f6~5-1                       | {5-1} h8 i9 f6
            h8 i9 f6 5-1                       | {5-1} h8 i9 f6
            12/3~8,8 7,9~5-1                   | {12/3~5-1} h8 i9
            1 h8~2 i9                          | h8 i9
            8 8~7 9~10 12                      | h8 i9 l6
            Final~8 8~7 9                      | {Final} h8 i9
            8-8 7-9                            | h8 i9
            h8 i9~Black wins                   | h8 i9
            h8 i9 1-0                          | h8 i9
            1. h8 i9~Black wins                | h8 i9
            1. h8 i9 2. j7 white 3. -- 0-1~Bye | {Bye} h8 i9 j7
            h8~pass~j7                         | h8 Pass j7
            '# G1~h8 i9 f6'                    | {# G1} h8 i9 f6
            Final~Piskvorky 15x15~8,8,0~a.exe  | {Final~a.exe} h8
            Final~[GameType "61,15"]~1. h8~2:1 | {Final~2:1} h8
            See gomocalc.com/#/h8i9.           | {See gomocalc.com/#/h8i9.} h8 i9
            https://www.gomocalc.com/index.html?lang=en#/h8i9 | h8 i9
            """)
    void everyLineIsMovesOrAResultOrANote(String lines, String outline) throws InvalidFileException {
        assertThat(outline(read(file(lines)))).isEqualTo(file(outline));
    }

    @Test
    void aLineThatIsNoMoveIsNamed() throws InvalidFileException {
        assertThat(read(file("12/3~h8 i9~5-1")).notes())
                .contains(Note.of(Note.Kind.TITLE, "12/3"), Note.of(Note.Kind.TEXT_BELOW, "5-1"));
        assertThat(notes(file("h8 i9~Black wins"))).contains(Note.Kind.RESULT_WIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gomocalc.com/#/h8i9~gomocalc.com/#/a1b2",
                "gomocalc.com/#/h8i9 gomocalc.com/#/a1b2",
                "h8 i9~1-0~a1 b2",
                "h8 i9 1-0~a1 b2 0-1",
                "1. h8 i9~1. a1 b2",
                "[GameType \"61,15\"] 1. h8 i9~[GameType \"61,15\"] 1. a1 b2"
            })
    void theseAreTwoGames(String lines) throws InvalidFileException {
        assertThat(read(file(lines)).games()).isEqualTo(2);
        assertThat(outline(read(file(lines)))).isEqualTo("h8 i9");
        assertThat(outline(read(file(lines), supplying(2, null, null)))).isEqualTo("a1 b2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"19x19", "Final, on 19 × 19", "Board size: 19"})
    void aTitleMayGiveTheSize(String title) throws InvalidFileException {
        assertThat(read(title + "\na1").round().game().moves()).containsExactly(new Cell(19, 1));
    }

    @Test
    void underGravityPairsAreColumnsUnlessTheyAreAGameAsCellsToo() throws InvalidFileException {
        LoadOptions gravity = new LoadOptions(1, null, null, null, new Gravity(), 0, Level.RANDOM);
        assertThat(read("4 4\n5 3", gravity).round().game().moves()).hasSize(4);
        assertThatThrownBy(() -> read("6 4\n5 4", gravity)).hasMessageStartingWith("CELL_OR_COLUMNS");
    }

    @Test
    void eachGameHasTheTitleAboveIt() throws InvalidFileException {
        assertThat(outline(read(file("Game 1~h8 i9~Game 2~h8 h9"), supplying(2, null, null))))
                .isEqualTo("{Game 2} h8 h9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            G1~h8 i9 f6                        | MOVES_OR_NOTE       | 1
            h8 i9~f6~B2                        | MOVES_OR_NOTE       | 3
            h8 i9 f6~8,9                       | MOVES_OR_NOTE       | 2
            8-8 7-9~5-1                        | MOVES_OR_NOTE       | 2
            8,8 7,9~9                          | MOVES_OR_NOTE       | 2
            1. h8~2. i9~3. oops                | MOVES_OR_NOTE       | 3
            gomocalc.com/#/h8i9~j7k6           | MOVES_OR_NOTE       | 2
            [GameType "61,15"]~1. h8 1-0~2. i9 | MOVES_OR_NOTE       | 3
            h8 i9~Game 2~a1 b2                 | ONE_GAME_OR_TWO     | 2
            15x15~8,8~9,7                      | ROW_OR_COLUMN_FIRST | 1
            12/3 h8 i9                         | UNEXPECTED          | 1
            1 h8~3 i9~5 j7                     | UNEXPECTED          | 2
            h8~i9~jj7                          | UNEXPECTED          | 3
            Final~5-1                          | UNKNOWN_FORMAT      | 0
            """)
    void aLineWithTwoReadingsIsNamed(String lines, String problem, int line) {
        InvalidFileException refusal = refusal(file(lines));
        assertThat(refusal.problem() + " " + refusal.span().line()).isEqualTo(problem + " " + line);
    }

    @ParameterizedTest
    @CsvSource({"GBK,對局~黑1:H8 白2:I9", "Big5,對局~1.黑H8 2.白I9", "Shift_JIS,対局~黒 H8~白 I9", "ISO-8859-1,José~h8 i9"})
    void theMovesLoadWhicheverEncodingIsGuessed(String encoding, String lines) throws Exception {
        var parsed = read(file(lines).getBytes(encoding));
        assertThat(Notation.LETTERS.list(parsed.round().game())).isEqualTo("h8 i9");
        assertThat(parsed.notes()).extracting(Note::kind).contains(Note.Kind.ENCODING_GUESSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ｈ８ i9 j7", "h8 Ｉ９ j7", "h8 i9 Ｊ７", "Ｈ８ｉ９", "黑: h8 h9~白: i8 i9", "●○.~...~...~..."})
    void movesThatWouldRestOnAGuessAreRefused(String lines) {
        assertThatThrownBy(() -> read(file(lines).getBytes("GBK")))
                .hasMessageMatching("(ENCODING_UNSURE|NO_MOVES_IN_ASCII).*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://example.org/?pos=4453", "example.org/en/?a=b&pos=4453&c=d"})
    void aSolversLinkIsConnectFour(String link) throws InvalidFileException {
        Game game = read(link).round().game();
        assertThat(GameLink.isLink(link)).isTrue();
        assertThat(game.rule()).isEqualTo(new Gravity());
        assertThat(Notation.ROWS.list(game)).isEqualTo("6,4 5,4 6,5 6,3");
    }
}
