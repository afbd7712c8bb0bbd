package tictactoe.features.live.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.loop.Message;
import tictactoe.features.live.screen.Panel;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Cell;

class PanelTimesTest {
    private static String draw(Screen screen, int lines, int width) {
        List<Message.Text> texts = List.of(new Message.Text("A line.\n".repeat(lines), false));
        Scene scene = new Scene(screen, new Cell(1, 1), Map.of(), texts, 0, OptionalInt.of(0));
        InputLine input = new InputLine("Move: ", "", "", false);
        return String.join(
                "\n",
                new Layout(new Palette(256)).frame(scene, input, width, 24).lines());
    }

    @ParameterizedTest
    @CsvSource({"3,79", "15,79", "19,79", "26,79", "15,39"})
    void bothTimesAreWholeBesideAnyTextAndInAMenu(int side, int width) {
        List<Panel.Player> players = SampleScreens.PANEL.players();
        Screen screen = SampleScreens.of(SampleScreens.game(side))
                .withPanel(SampleScreens.PANEL.withPlayers(List.of(
                        players.get(0).withTime(new Panel.Time("1:30:00", true, false)),
                        players.get(1).withTime(new Panel.Time("59:07", false, false)))));
        for (int lines = 0; lines < 30; lines++) {
            assertThat(draw(screen, lines, width)).as("with %d lines", lines).contains("1:30:00", "59:07");
        }
        assertThat(draw(screen.withMenu(SampleScreens.menu(20, 0)), 1, width)).contains("1:30:00", "59:07");
    }
}
