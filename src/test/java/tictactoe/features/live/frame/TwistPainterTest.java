package tictactoe.features.live.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.core.loop.Input;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rule;

class TwistPainterTest {
    /** Without colour, so that the characters alone have to show the rule. */
    private static Frame frame(Game game, int width, int height) {
        Scene scene = new Scene(SampleScreens.of(game), new Cell(0, 0), Map.of(), List.of(), 0, OptionalInt.of(0));
        return new Layout(new Palette(0)).frame(scene, new InputLine("", "", "", false), width, height);
    }

    /** All the characters in an 80x24 window on which a click enters a cell, without the spaces. */
    private static String drawn(Game game, String cell) {
        Frame frame = frame(game, 79, 24);
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < 24; y++) {
            String line = frame.lines().get(y).toString();
            for (int x = 0; x < line.length(); x++) {
                text.append(
                        frame.clicked(x, y).filter(new Input.Line(cell)::equals).isPresent() ? line.charAt(x) : ' ');
            }
        }
        return text.toString().replace(" ", "");
    }

    @Test
    void aWholeColumnStandsForTheCellWhereItsMarkLands() {
        assertThat(drawn(Games.twist("gravity", "6,4 5,4"), "4 4")).isEqualTo("v(O)X");
    }

    @Test
    void theMarkThatVanishesNextIsInSmallLetters() {
        Game game = Games.twist("vanishing", "1,1 1,2 1,3 2,1 2,3 2,2");
        assertThat(drawn(game, "1 1")).matches("x+");
        assertThat(drawn(game, "1 3")).matches("X+");
    }

    @Test
    void ultimateFitsTheWindowAndShowsWhereToPlayAndWhoOwnsWhat() {
        Game game = Games.twist("ultimate", "1,2 1,4 1,3 1,7 1,1 9,9");
        assertThat(game.rules().cells().stream()
                        .filter(cell -> drawn(game, cell.toString()).equals(".")))
                .containsExactlyElementsOf(game.board().legalCells());
        assertThat(drawn(game, "2 2")).isEqualTo("XXX");
        assertThat(drawn(game, "9 9")).isEqualTo("(O)");
    }

    @Test
    void theCursorGoesWhereAMoveIsLegal() {
        assertThat(cursorIn(Games.twist("ultimate", "1,3"), new Cell(1, 3))).isEqualTo(new Cell(2, 8));
        assertThat(cursorIn(Games.twist("gravity", "6,4"), new Cell(6, 4))).isEqualTo(new Cell(5, 4));
    }

    @ParameterizedTest
    @MethodSource("tictactoe.rules.Games#twists")
    void aWindowOfAnySizeGetsItsFrame(Rule rule) {
        Random random = new Random(1);
        List<Game> turns =
                Games.playedOut(Game.start(rule.usualBoard(), rule), random).turns();
        assertThat(IntStream.range(0, 60)).allSatisfy(run -> {
            int height = 2 + random.nextInt(70);
            Game game = turns.get(turns.size() - 1 - run % turns.size());
            assertThat(frame(game, 2 + random.nextInt(180), height).lines()).hasSize(height);
        });
    }

    private static Cell cursorIn(Game game, Cell cursor) {
        return RulePainter.of(SampleScreens.of(game)).cursorIn(game.board(), cursor);
    }
}
