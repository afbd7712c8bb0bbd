package tictactoe.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.text.Output;

class PlainViewTest {
    private final StringWriter printed = new StringWriter();
    private final Output output = new Output(printed);
    private final View view = new PlainView(
            output, new StreamKeyboard(new ByteArrayInputStream(new byte[] {'2'}), output, false), Style.PLAIN);

    @Test
    void aMenuIsANumberedListAboveThePrompt() {
        view.draw(SampleScreens.of(SampleScreens.game(3)).withMenu(SampleScreens.menu(2, 0)), List.of());
        assertThat(view.read(typed -> List.of())).contains(new Input.Line("2"));
        assertThat(printed).hasToString("Choose\n  1. item1.\n  2. item2.\nMove: 2\n");
    }

    @Test
    void everyMarkerTakesThreeCharacters() {
        List<Marker> markers = List.of(
                Marker.Symbol.HINT,
                new Marker.Step(Mark.X, 1, true),
                new Marker.Step(Mark.O, 2),
                new Marker.MoveNumber(Mark.O, 104),
                new Marker.Value(Marker.Value.Kind.WIN, 3),
                new Marker.Value(Marker.Value.Kind.CHANCE, 45),
                new Marker.Threat(Mark.X, "!!"),
                new Marker.Continuation('a'));
        Game game = SampleScreens.game(3, 3, 3);
        Map<Cell, Marker> placed = IntStream.range(0, markers.size())
                .boxed()
                .collect(Collectors.toMap(game.rules().cells()::get, markers::get));
        view.draw(SampleScreens.of(game), List.of(Message.diagram(game, placed)));
        assertThat(printed).hasToString("""

                    1   2   3
                1   * |*X1| O2
                   ---|---|---
                2  O04| W3|45%
                   ---|---|---
                3  x!!| a |(X)

                """);
    }
}
