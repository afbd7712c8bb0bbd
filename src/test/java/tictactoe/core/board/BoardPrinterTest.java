package tictactoe.core.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.core.text.Language;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

class BoardPrinterTest {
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
        Labels labels = new Labels(Language.EN, Notation.ROWS, game.rules());
        String printed = BoardPrinter.print(game, placed, SampleScreens.PRESENTERS.of(game.rule()), labels);
        assertThat("\n" + printed + "\n\n").isEqualTo("""

                    1   2   3
                1   * |*X1| O2
                   ---|---|---
                2  O04| W3|45%
                   ---|---|---
                3  x!!| a |(X)

                """);
    }
}
