package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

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

    /** Without the stop, either search would go on for half an hour. */
    @Test
    void yxstopAndEndReachItWhileItThinks() throws Exception {
        Process engine = Jar.command(Path.of("."), "engine").start();
        try (PrintStream commands = new PrintStream(engine.getOutputStream(), true, UTF_8);
                BufferedReader answers = engine.inputReader()) {
            commands.println("START 15\nINFO timeout_turn 2000000\nBOARD\n7,7,1\n8,8,2\nDONE");
            assertThat(answers.readLine()).isEqualTo("OK");
            Thread.sleep(200);
            commands.println("yxstop");
            assertThat(answers.readLine()).matches("\\d+,\\d+");
            commands.println("BOARD\n7,7,1\n8,8,2\nDONE");
            Thread.sleep(300);
            commands.println("END");
            assertThat(answers.readLine()).isNull();
            assertThat(engine.waitFor()).isZero();
        } finally {
            engine.destroyForcibly();
        }
    }
}
