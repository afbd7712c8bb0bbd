package tictactoe.lib.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Scripts that are piped in whole. Commands and answers are separated by bars. */
@Timeout(60)
class BrainTest {
    private static final String MOVE = "\\d+,\\d+";

    private static String talk(Level level, String commands) {
        List<String> answers = new ArrayList<>();
        new Brain("1", level, 42, answers::add)
                .run(new ByteArrayInputStream(commands.replace("|", "\r\n").getBytes(UTF_8)));
        return String.join("|", answers);
    }

    private static String talk(String commands) {
        return talk(null, "INFO timeout_turn 2000000|INFO max_node 3000|" + commands);
    }

    @Test
    void xIsTheColumnAndStonesMayComeInAnyOrderAndNumber() {
        assertThat(
                        talk(
                                "RECTSTART 20,6|BOARD|19,0,2|18,0,2|16,0,2|15,0,2|DONE|BOARD|3,5,1|3,4,1|3,3,1|3,2,1|9,0,2|DONE"))
                .isEqualTo("OK|17,0|3,1");
    }

    @Test
    void eachFaultGetsOneAnswer() {
        assertThat(List.of(talk("BEGIN|START 2|START 27|START x|START 15|TURN 15,0|TURN -1,0|TURN 1|TAKEBACK 1,1|"
                                + "BOARD|1,1,1|1,1,2|DONE|BOARD|1,1,3|DONE|BOARD|1,1|DONE|YXSOOSORVSTEP2|7,7|8,7|9,9|DONE|"
                                + "DONE|YXSWAP2STEP1|TURN 1,1|TURN 1,1")
                        .split("\\|")))
                .zipSatisfy(
                        List.of(
                                "ERROR no board",
                                "ERROR unsupported size",
                                "ERROR unsupported size",
                                "ERROR expected START",
                                "OK",
                                "ERROR 15,0 is off",
                                "ERROR -1,0 is off",
                                "ERROR expected TURN",
                                "ERROR 1,1 holds no",
                                "ERROR 1,1 is taken",
                                "ERROR field 3",
                                "ERROR expected X,Y,FIELD",
                                "UNKNOWN opening",
                                "UNKNOWN command",
                                "UNKNOWN opening",
                                MOVE,
                                "ERROR 1,1 is taken"),
                        (answer, start) -> assertThat(answer).matches(start + ".*"));
    }

    @Test
    void itAnswersEachStepOfSwap2AndThenABoard() {
        assertThat(talk(
                        "START 15|INFO rule 1|SWAP2BOARD|DONE|SWAP2BOARD|7,7|0,0|8,7|DONE|SWAP2BOARD|0,0|7,7|14,14|DONE|"
                                + "SWAP2BOARD|7,7|0,0|8,7|14,14|7,8|DONE|BOARD|7,7,1|0,0,2|8,7,1|14,14,2|DONE"))
                .matches("OK\\|M M M\\|SWAP\\|M\\|SWAP\\|M".replace("M", MOVE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            START 15|SWAP2BOARD|7,7|DONE          ; SWAP2BOARD takes 0, 3 or 5
            START 15|SWAP2BOARD|7,7|7,8|7,7|DONE  ; 7,7 is taken
            START 15|SWAP2BOARD|7,7,1|1,1|2,2|DONE; expected X,Y
            START 3|SWAP2BOARD|DONE               ; swap2 needs five in a row
            """)
    void anOpeningThatSwap2DoesNotHaveGetsOneError(String commands, String error) {
        assertThat(talk(commands)).matches("OK\\|ERROR " + error + "[^|]*");
    }

    @Test
    void anErrorChangesNothing() {
        String won = "BOARD|0,0,1|0,1,1|1,0,2|1,1,2|DONE|";
        assertThat(talk("START 3|" + won + "TURN 2,2|TAKEBACK 2,2|BOARD|2,0,2|2,1,2|2,2,2|DONE|TAKEBACK 0,2"))
                .isEqualTo("OK|0,2|ERROR the game is over|ERROR 2,2 holds no stone|ERROR the game is over|OK");
    }

    @Test
    void whatCannotBeMetIsRefusedAtTheNextMove() {
        for (String setting :
                List.of("rule 2", "rule 8", "rule 9", "max_memory 1000", "win_length 16", "win_length 2")) {
            String key = setting.split(" ", 2)[0];
            assertThat(talk("START 15|INFO " + setting + "|TURN 7,7|INFO " + key + " 0|TURN 7,7"))
                    .matches("OK\\|ERROR " + setting + " [^|]*\\|" + MOVE);
        }
        assertThat(talk("START 4|INFO rule 4|BEGIN")).contains("ERROR rule 4 (renju) needs five");
    }

    @Test
    void theWinLengthIsTheUsualOneUntilItIsTold() {
        String board = "BOARD|0,0,1|1,0,1|0,3,2|1,3,2|2,3,2|DONE|";
        assertThat(talk("START 4|" + board)).isEqualTo("OK|3,3");
        assertThat(talk("START 4|INFO win_length 3|" + board)).isEqualTo("OK|ERROR the game is over");
        assertThat(talk("INFO win_length 3|START 9|" + board.replace("2,3,2|", "")))
                .isEqualTo("OK|2,0");
    }

    @Test
    void anOverlineEndsTheGameOnlyWhereTheRuleSaysSo() {
        String six = "BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|5,0,2|0,9,1|2,9,1|4,9,1|6,9,1|8,9,1|";
        assertThat(talk("START 15|" + six + "DONE")).endsWith("the game is over");
        assertThat(talk("START 15|INFO rule 1|" + six + "DONE")).matches("OK\\|" + MOVE);
        assertThat(talk("START 15|INFO rule 4|" + six + "10,9,1|DONE")).endsWith("the game is over");
    }

    @Test
    void itPlaysByTheRuleThatItWasToldLast() {
        String sixOrBlock = "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,9,2|1,9,2|2,9,2|3,9,2|12,12,2|DONE|";
        assertThat(talk("START 15|" + sixOrBlock + "INFO rule 1|" + sixOrBlock + "INFO rule 4|" + sixOrBlock
                        + "INFO rule 0|" + sixOrBlock))
                .isEqualTo("OK|3,0|4,9|4,9|3,0");
    }

    @Test
    void itAnswersYixinBoard() {
        String twoThrees = "7,5,1|0,0,2|7,6,1|0,2,2|5,7,1|0,4,2|6,7,1|0,6,2|done|";
        assertThat(talk("info show_detail 1|yxshowinfo|INFO hash_size 1024|INFO rule 2|start 15 15|yxboard|" + twoThrees
                        + "yxshowforbid|yxhashclear|turn 14,14|yxblockreset|yxstop|INFO rule 0|yxshowforbid"))
                .matches("OK\\|FORBID 0707\\.\\|MESSAGE depth [^|]*\\|" + MOVE + "\\|FORBID \\.");
        assertThat(talk("start 20 6|turn 19,5|turn 5,19")).matches("OK\\|ERROR 19,5 is off the board\\|" + MOVE);
    }

    @Test
    void theForbiddenCellsAreStillThoseOfXAfterOurMoveAsO() {
        String fourToBlock = "0,0,2|9,0,1|0,1,2|11,0,1|0,2,2|13,0,1|0,3,2|9,14,1|";
        assertThat(talk("START 15|INFO rule 4|BOARD|" + fourToBlock
                        + "7,5,2|11,14,1|7,6,2|13,14,1|5,7,2|14,5,1|6,7,2|DONE|yxshowforbid"))
                .isEqualTo("OK|0,4|FORBID 0707.");
    }

    @Test
    void aScriptGetsEveryMoveAtFullStrengthUnlessItSaysStop() {
        String ask = "BOARD|7,7,1|8,8,2|DONE|";
        assertThat(talk("START 15|INFO show_detail 1|" + ask + ask + "yxstop|" + ask + "END"))
                .matches("OK(\\|MESSAGE depth [1-9]\\d* score -?\\d+ nodes 3000\\|" + MOVE
                        + "(\\|[^|]* nodes \\d{1,3}\\|" + MOVE + ")?){2}");
    }

    @Test
    void aLevelPlaysAsItDoesAtTheConsole() {
        Board board = Board.init(Rules.of(15, 15)).play(new Cell(3, 5));
        for (Level level : List.of(Level.RANDOM, Level.EASY, Level.MEDIUM)) {
            assertThat(talk(level, "START 15|INFO timeout_turn 0|TURN 4,2"))
                    .isEqualTo("OK|" + Protocol.point(level.move(board, 42, 1)));
        }
    }
}
