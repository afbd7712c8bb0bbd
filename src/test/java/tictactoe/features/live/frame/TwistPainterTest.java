package tictactoe.features.live.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.core.loop.Input;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;

class TwistPainterTest {
    private static final Cell NOWHERE = new Cell(0, 0);
    private static final Palette NO_COLOUR = new Palette(0);
    private static final Palette GLYPHS = new Palette(256, true);

    static List<Palette> palettes() {
        return List.of(NO_COLOUR, new Palette(8, true), new Palette(256), GLYPHS);
    }

    private static Scene scene(Game game, Cell cursor, Map<Cell, Marker> markers) {
        return new Scene(SampleScreens.of(game), cursor, markers, List.of(), 0, OptionalInt.of(0));
    }

    private static Frame frame(Palette palette, Scene scene, int width, int height) {
        return new Layout(palette).frame(scene, new InputLine("", "", "", false), width, height);
    }

    private static Frame frame(Palette palette, Game game, Cell cursor) {
        return frame(palette, scene(game, cursor, Map.of()), 79, 24);
    }

    /** All the characters on which a click enters a cell, without spaces and blocks. */
    private static String drawn(Frame frame, String cell) {
        List<AttributedString> lines = frame.lines();
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                if (frame.clicked(x, y).equals(Optional.of(new Input.Line(cell)))) {
                    text.append(lines.get(y).charAt(x));
                }
            }
        }
        return text.toString().replaceAll("[ ▁-▇]", "");
    }

    /** The cells within the outline. */
    private static Set<String> outlined(Frame frame) {
        List<String> lines = frame.lines().stream().map(Object::toString).toList();
        Set<String> cells = new TreeSet<>();
        for (int y = 0; y < lines.size(); y++) {
            String line = lines.get(y).replace('┃', '#');
            for (int x = line.indexOf('#'); x < line.lastIndexOf('#'); x++) {
                frame.clicked(x, y).ifPresent(input -> cells.add(((Input.Line) input).text()));
            }
        }
        return cells;
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void aWholeColumnTakesAClickAndHasTheNextDiscAboveIt(Palette palette) {
        Frame frame = frame(palette, Games.twist("gravity", "6,4 5,4"), new Cell(4, 4));
        // Without colour, a disc of O is made of its letter, and the frame has a base.
        assertThat(drawn(frame, "4 4").replaceAll("[.=]", "")).matches("X<>O*\\(O\\)O?X");
        assertThat(drawn(frame, "6 5").replaceAll("[.=]", "")).isEqualTo("5");
        assertThat(IntStream.range(0, 24).filter(line -> frame.clicked(30, line).isPresent()))
                .hasSizeGreaterThanOrEqualTo(3 * 6);
        assertThat(String.join("\n", frame.lines())).contains("1. X column 4", "2. O column 4");
    }

    @Test
    void aFullColumnGetsNoNextDisc() {
        Game game = Games.twist("gravity", "6,4 5,4 4,4 3,4 2,4 1,4");
        assertThat(drawn(frame(GLYPHS, game, new Cell(1, 4)), "1 4")).startsWith("4");
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void markersAndACompletedLineShowOnDiscsOfAnySize(Palette palette) {
        Game game = Games.twist("gravity", "6,1 6,2 5,1 5,2 4,1 4,2 3,1");
        Map<Cell, Marker> markers = Map.of(
                new Cell(6, 2), new Marker.MoveNumber(Mark.O, 22),
                new Cell(6, 3), Marker.Symbol.HINT,
                new Cell(6, 4), new Marker.Threat(Mark.X, "!!"));
        for (int height = 12; height < 80; height += 5) {
            Frame frame = frame(palette, scene(game, NOWHERE, markers), 3 * height, height);
            assertThat(String.join("\n", frame.lines())).contains("[X]", "22", "*", "x!!");
        }
    }

    @Test
    void theMarkOfEachSideThatVanishesNextIsInSmallLetters() {
        Game game = Games.twist("vanishing", "1,1 1,2 1,3 2,1 2,3 2,2");
        Frame frame = frame(NO_COLOUR, game, NOWHERE);
        assertThat(drawn(frame, "1 1")).matches("x+");
        assertThat(drawn(frame, "1 2")).matches("o+");
        assertThat(drawn(frame, "1 3")).matches("X+");
        Frame earlier = frame(NO_COLOUR, game.previous().orElseThrow(), NOWHERE);
        assertThat(drawn(earlier, "1 1")).matches("x+");
        assertThat(drawn(earlier, "1 2")).matches("O+");
    }

    @Test
    void ultimateFitsTheWindowAndShowsWhereToPlayAndWhoOwnsWhat() {
        Game game = Games.twist("ultimate", "1,2 1,4 1,3 1,7 1,1 9,9");
        Frame frame = frame(NO_COLOUR, game, NOWHERE);
        assertThat(game.rules().cells().stream()
                        .filter(cell -> drawn(frame, cell.toString()).equals("_")))
                .containsExactlyElementsOf(game.board().legalCells());
        assertThat(drawn(frame, "2 2")).isEqualTo("XXX");
        assertThat(drawn(frame, "9 9")).isEqualTo("(O)");
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void ultimateOutlinesWhereTheMoveUnderTheCursorSendsTheOpponent(Palette palette) {
        Game game = Games.twist("ultimate", "1,2 1,4 1,3 1,7 1,1 9,9");
        for (int height : new int[] {16, 24, 50}) {
            Function<Cell, Set<String>> from =
                    cursor -> outlined(frame(palette, scene(game, cursor, Map.of()), 3 * height + 7, height));
            assertThat(from.apply(new Cell(9, 7)))
                    .containsExactly("7 1", "7 2", "7 3", "8 1", "8 2", "8 3", "9 1", "9 2", "9 3");
            assertThat(from.apply(new Cell(7, 7))).as("sent to a won board").hasSize(81);
            assertThat(from.apply(new Cell(5, 5))).as("not a legal move").isEmpty();
        }
    }

    @Test
    void theCursorGoesWhereAMoveIsLegal() {
        assertThat(cursorIn(Games.twist("ultimate", "1,3"), new Cell(1, 3))).isEqualTo(new Cell(2, 8));
        assertThat(cursorIn(Games.twist("gravity", "6,4"), new Cell(6, 4))).isEqualTo(new Cell(5, 4));
    }

    @ParameterizedTest
    @MethodSource("tictactoe.rules.Games#twists")
    void aWindowOfAnySizeGetsItsFrameWithTheCursorInIt(Rule rule) {
        Random random = new Random(1);
        List<Game> turns =
                Games.playedOut(Game.start(rule.usualBoard(), rule), random).turns();
        for (int run = 0; run < 40; run++) {
            Palette palette = palettes().get(run % 4);
            int width = 2 + random.nextInt(180);
            int height = 2 + random.nextInt(70);
            Game game = turns.get(random.nextInt(turns.size()));
            Cell cursor = game.isOver() ? NOWHERE : game.board().legalCells().get(0);
            Scene scene = scene(game, cursor, Map.of());
            Frame frame = frame(palette, scene, width, height);
            assertThat(frame.lines()).hasSize(height);
            if (width >= 8 && height >= 8 && !game.isOver()) {
                assertThat(drawn(frame, cursor.toString())).contains("<", ">");
            }
            String behind = String.join("\n", new Layout(palette).summary(scene, width));
            assertThat(behind.lines()).hasSizeLessThan(24);
            if (!palette.hasGlyphs()) {
                assertThat(behind + frame.lines()).matches("[\\p{ASCII}\\p{IsHan}（）]*");
            }
        }
    }

    private static Cell cursorIn(Game game, Cell cursor) {
        return RulePainter.of(SampleScreens.of(game)).cursorIn(game.board(), cursor);
    }
}
