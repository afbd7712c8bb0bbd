package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProtocolIT {
    /** Commands and answers are separated by bars. */
    private static String talk(String commands) throws Exception {
        Jar.Result result = Jar.run(
                Jar.command(Path.of("."), "engine"),
                "INFO timeout_turn 50\r\n" + commands.replace("|", "\r\n") + "\r\n");
        assertThat(result.status() + result.err()).isEqualTo("0");
        return result.out().replace("\r\n", "|");
    }

    @Test
    void itPlaysAGameOnTheTournamentBoard() throws Exception {
        assertThat(talk("ABOUT|START 20|INFO rule 0|INFO folder C:\\x y|"
                        + "|BEGIN|turn 19,19|RESTART|TURN 19,19|END|ABOUT"))
                .matches("name=\"tictactoe\", version=\"[\\d.]+\"[^|]*\\|"
                        + "OK\\|(9|10),(9|10)\\|\\d+,\\d+\\|OK\\|\\d+,\\d+\\|");
    }

    @Test
    void xIsTheColumnAndStonesMayComeInAnyOrderAndNumber() throws Exception {
        assertThat(talk("RECTSTART 20,6|BOARD|19,0,2|18,0,2|16,0,2|15,0,2|DONE|"
                        + "BOARD|3,5,1|3,4,1|3,3,1|3,2,1|9,0,2|DONE|" + "TURN 0,0|TAKEBACK 0,0|TAKEBACK 3,1|TURN 0,0"))
                .isEqualTo("OK|17,0|3,1|ERROR the game is over|OK|OK|3,1|");
    }

    @Test
    void eachFaultGetsOneAnswerAndChangesNothing() throws Exception {
        assertThat(List.of(talk("BEGIN|START 4|START 27|START x|START 15|" + "TURN 15,0|TURN -1,0|TURN 1|TAKEBACK 1,1|"
                                + "BOARD|1,1,1|1,1,2|DONE|BOARD|1,1,3|DONE|SWAP2BOARD|TURN 1,1|TURN 1,1")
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
                                "UNKNOWN",
                                "\\d+,\\d+",
                                "ERROR 1,1 is taken"),
                        (answer, start) -> assertThat(answer).matches(start + ".*"));
    }

    @Test
    void whatCannotBeMetIsRefusedAtTheNextMove() throws Exception {
        assertThat(talk("START 15|INFO rule 4|TURN 7,7|INFO rule 0|INFO max_memory 1000|BEGIN|"
                        + "INFO max_memory 83886080|INFO timeout_turn 0|TURN 7,7"))
                .matches("OK\\|ERROR rule 4[^|]*\\|ERROR max_memory[^|]*\\|\\d+,\\d+\\|");
    }

    @Test
    void itLoadsNoJLineAndEndsInTheMiddleOfABoard() throws Exception {
        Jar.Result result =
                Jar.run(Jar.command(Path.of("."), "-Xlog:class+load", "engine"), "START 15\nBOARD\n1,1,1\n");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("gomocup.Brain", "OK").doesNotContain(" org.jline", "ERROR");
    }
}
