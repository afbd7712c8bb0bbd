package tictactoe.features.live.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.board.Notation;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.text.Language;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

class LayoutTest {
    private static final Cell CORNER = new Cell(1, 1);
    private static final List<Message.Text> TURN = List.of(text("X plays 1 1"), text("O plays 2 2"), text("O wins."));

    private Layout layout = new Layout(new Palette(256));
    private int page;
    private int selected;

    private static Message.Text text(String text) {
        return new Message.Text(text, false);
    }

    private Frame frame(Screen screen, Cell cursor, List<Message.Text> texts, int width, int height) {
        Scene scene = new Scene(screen, cursor, screen.markers(), texts, selected, OptionalInt.of(page));
        return layout.frame(scene, new InputLine(screen.prompt(), "", "", false), width, height);
    }

    private Frame frame(Screen screen, List<Message.Text> texts) {
        return frame(screen, CORNER, texts, 79, 24);
    }

    private static String textOf(Frame frame) {
        return String.join("\n", frame.lines());
    }

    /** The places at which a click enters something, in reading order. */
    private static List<Area> placesOf(Frame frame, Input input) {
        List<Area> places = new ArrayList<>();
        List<AttributedString> lines = frame.lines();
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < Math.max(80, lines.get(y).length()); x++) {
                if (frame.clicked(x, y).equals(Optional.of(input))) {
                    places.add(new Area(x, y, 1, 1));
                }
            }
        }
        return places;
    }

    private static AttributedString drawn(Frame frame, Input input) {
        List<AttributedString> lines = frame.lines();
        return AttributedString.join(
                AttributedString.EMPTY,
                placesOf(frame, input).stream()
                        .map(place -> lines.get(place.y()).columnSubSequence(place.x(), place.right()))
                        .toList());
    }

    private static AttributedString cell(Frame frame, int row, int column) {
        return drawn(frame, new Input.Line(row + " " + column));
    }

    @ParameterizedTest
    @CsvSource({"79,24,17", "159,50,35"})
    void theClassicBoardGrowsWithTheWindowAndStandsInTheMiddle(int width, int height, int lines) {
        Frame frame = frame(SampleScreens.of(SampleScreens.game(3)), CORNER, TURN, width, height);
        assertThat(frame.lines())
                .filteredOn(line -> line.toString().contains("|"))
                .hasSize(lines);
        AttributedString rule = frame.lines().stream()
                .filter(line -> line.toString().contains("---|---"))
                .findFirst()
                .orElseThrow();
        int left = rule.toString().indexOf('-') - BoardScale.LABEL_WIDTH;
        assertThat(width - rule.columnLength()).isBetween(left - 1, left + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 7, 9, 12, 15, 19})
    void theWholeBoardFitsEightyByTwentyFourWithThePanelAndTheMessages(int side) {
        Frame frame = frame(SampleScreens.of(SampleScreens.game(side, 1, 2)), TURN);
        assertThat(cell(frame, 1, 1)).isNotEmpty();
        assertThat(cell(frame, side, side)).isNotEmpty();
        assertThat(textOf(frame)).contains("The game", "Ann", "Your turn", "X plays 1 1", "O wins.", "Move:", "hint");
        assertThat(textOf(frame).contains("---|")).isEqualTo(side <= 9);
    }

    @ParameterizedTest
    @CsvSource({"13,5", "15,5", "19,9"})
    void aGomokuBoardHasStarPoints(int side, int points) {
        assertThat(textOf(frame(SampleScreens.of(SampleScreens.game(side)), TURN))
                        .chars()
                        .filter(character -> character == '+'))
                .hasSize(points);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 7, 15})
    void withoutColourBracketsMarkTheLastMoveTheCursorAndTheLine(int side) {
        layout = new Layout(new Palette(0));
        Game game = SampleScreens.game(side, 3, 1, 2, 1);
        Frame frame = frame(SampleScreens.of(game), TURN);
        assertThat(cell(frame, 2, 1).toString()).matches(side == 3 ? "\\(.*OOO.*\\)" : "\\(O\\)");
        assertThat(cell(frame, 1, 1).toString()).contains("<", ">");
        assertThat(cell(frame, 3, 1).toString()).matches("[ X]+");
        for (int column = 2; !game.isOver(); column++) {
            game = game.play(new Cell(3, column));
            game = game.isOver() ? game : game.play(new Cell(2, column));
        }
        assertThat(cell(frame(SampleScreens.of(game).acceptingCells(), TURN), 3, 1)
                        .toString())
                .matches("\\[.*X.*]");
    }

    @Test
    void theLastMoveKeepsItsBracketsUnderTheCursor() {
        layout = new Layout(new Palette(0));
        AttributedString cell = cell(frame(SampleScreens.of(SampleScreens.game(15, 1, 1)), TURN), 1, 1);
        assertThat(cell).hasToString("(X)");
        assertThat(cell.styleAt(0)).isEqualTo(AttributedStyle.INVERSE);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 7, 15})
    void aSideKeepsItsColourInTheLastMove(int side) {
        Frame frame = frame(SampleScreens.of(SampleScreens.game(side, 1, 2, 2, 2, 3, 3, 2, 1)), TURN);
        Function<AttributedString, AttributedStyle> letter = cell -> {
            AttributedStyle style =
                    cell.styleAt(cell.toString().replace('X', 'O').indexOf('O'));
            // A small stone has its colour in its letter alone.
            return side == 15 ? style.backgroundOff() : style;
        };
        assertThat(letter.apply(cell(frame, 2, 1)))
                .isEqualTo(letter.apply(cell(frame, 2, 2)))
                .isNotEqualTo(letter.apply(cell(frame, 3, 3)));
        assertThat(cell(frame, 2, 1)).isNotEqualTo(cell(frame, 2, 2));
    }

    @ParameterizedTest
    @CsvSource({"79,24", "159,50"})
    void markersNeitherTouchNorPassForMarks(int width, int height) {
        Game game = SampleScreens.game(15);
        Map<Cell, Marker> markers = Map.of(
                new Cell(8, 5), new Marker.Step(Mark.X, 9),
                new Cell(8, 6), new Marker.Step(Mark.X, 15),
                new Cell(8, 7), new Marker.Step(Mark.O, 16),
                new Cell(8, 8), new Marker.Value(Marker.Value.Kind.CHANCE, 45),
                new Cell(8, 9), new Marker.Threat(Mark.O, "!!"));
        Frame frame = frame(SampleScreens.of(game).showing(game, markers, List.of()), CORNER, TURN, width, height);
        assertThat(textOf(frame)).contains(width < 100 ? " x9 15 16 45 !! " : "-x9-x15-o16-45%-o!!-");
    }

    @ParameterizedTest
    @CsvSource({"79,24,false", "79,24,true", "159,50,false", "159,50,true"})
    void stonesStandApartAndDifferByMoreThanColour(int width, int height, boolean glyphs) {
        layout = new Layout(new Palette(256, glyphs));
        Game game = SampleScreens.game(15, 8, 8, 9, 8, 8, 9, 9, 9, 1, 15);
        Frame frame = frame(SampleScreens.of(game), CORNER, TURN, width, height);
        String blocks = "[ ▁-▇]";
        assertThat(cell(frame, 8, 8).toString().replaceAll(blocks, ""))
                .isNotEqualTo(cell(frame, 9, 8).toString().replaceAll(blocks, ""));
        int wood = Colour.WOOD.of256;
        AttributedString row = frame.lines().stream()
                .filter(line -> line.toString().matches(" *8 .*"))
                .findFirst()
                .orElseThrow();
        String stone = glyphs && width < 100 ? "●" : "X";
        int first = row.toString().indexOf(stone);
        assertThat(row.subSequence(first + 1, row.toString().indexOf(stone, first + 1))
                        .toAnsi())
                .contains("48;5;" + wood);
    }

    @Test
    void withoutColourAFilesNumberIsNoMoveNumber() {
        layout = new Layout(new Palette(0));
        Game game = SampleScreens.game(15, 8, 8, 9, 8, 1, 15);
        Map<Cell, Marker> markers =
                Map.of(new Cell(9, 8), new Marker.MoveNumber(Mark.O, 2), new Cell(9, 9), new Marker.Label("2"));
        Frame frame = frame(SampleScreens.of(game).showing(game, markers, List.of()), TURN);
        assertThat(cell(frame, 9, 8)).hasToString(" 2 ");
        assertThat(cell(frame, 9, 9)).hasToString(" '2");
    }

    @Test
    void anySceneFitsAnyWindowAndAClickOnTheCursorFindsIt() {
        Random random = new Random(8);
        List<Message.Text> texts = List.of(text("连成五子就赢了。".repeat(20)), text("x".repeat(300)), text("O plays 1 1"));
        for (int run = 0; run < 400; run++) {
            layout = new Layout(new Palette(256, run % 2 == 1));
            Game game = Games.random(Games.randomRules(26, random), random.nextInt(5), random);
            Cell cursor = game.board()
                    .emptyCells()
                    .get(random.nextInt(game.board().emptyCells().size()));
            Screen screen = run % 10 == 0
                    ? SampleScreens.of(game).withMenu(SampleScreens.menu(1 + random.nextInt(40), 0))
                    : SampleScreens.of(game);
            int width = 1 + random.nextInt(170);
            int height = 1 + random.nextInt(60);
            Frame frame = frame(screen, cursor, texts.subList(random.nextInt(4), 3), width, height);
            List<AttributedString> lines = frame.lines();
            assertThat(lines).hasSize(height).allMatch(line -> line.columnLength() <= width);
            assertThat(frame.caretLine()).isBetween(0, height - 1);
            assertThat(frame.caretColumn()).isBetween(0, width - 1);
            if (width >= 8 && height >= 8 && screen.hasCursor() && frame.pages() == 0) {
                int line = IntStream.range(0, height)
                        .filter(index -> lines.get(index).toString().contains("<"))
                        .findFirst()
                        .orElse(0);
                assertThat(frame.clicked(lines.get(line).toString().indexOf('<') + 1, line))
                        .as(textOf(frame))
                        .contains(new Input.Line(cursor.toString()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 9, 15, 19})
    void aTextOfAnyLengthCanBeReadWholeAndCoversNoPartOfTheBoard(int side) {
        Screen screen = SampleScreens.of(SampleScreens.game(side));
        for (int length = 1; length < 700; length += 1 + length / 3) {
            List<String> words = IntStream.range(0, length)
                    .mapToObj(word -> "w" + word + "w")
                    .toList();
            StringBuilder seen = new StringBuilder();
            for (page = 0; page < 3; page++) {
                Frame frame = frame(screen, List.of(text(String.join(" ", words))));
                assertThat(frame.lines().stream()
                                .anyMatch(line -> line.toString().matches(" *" + side + " +[.|].*")))
                        .isEqualTo(frame.pages() == 0);
                assertThat(textOf(frame).contains("more")).isEqualTo(page + 1 < frame.pages());
                seen.append(textOf(frame));
            }
            assertThat(seen).contains(words);
        }
    }

    @Test
    void aTableStaysInOnePiece() {
        List<String> rows = IntStream.range(10, 22)
                .mapToObj(row -> "row " + row + "   1   2")
                .toList();
        Frame frame = frame(
                SampleScreens.of(SampleScreens.game(15)), List.of(new Message.Text(String.join("\n", rows), true)));
        assertThat(frame.lines().stream().map(line -> line.toString().strip())).containsSequence(rows);
    }

    @Test
    void aLongMenuScrollsToItsSelectedItemWhichCanBeClicked() {
        Screen screen = SampleScreens.of(SampleScreens.game(3)).withMenu(SampleScreens.menu(60, 0));
        selected = 40;
        Frame frame = frame(screen, List.of());
        assertThat(drawn(frame, new Input.Line("41")).toString()).contains(">", "item41.");
        assertThat(textOf(frame)).doesNotContain("item1.", "item60.");
        assertThat(drawn(frame, Input.Key.PAGE_DOWN).toString()).contains("v");
    }

    @Test
    void theFooterCanBeClickedAndFollowsTheLanguage() {
        List<Shortcut> shortcuts =
                List.of(Shortcut.command("菜单"), new Shortcut(Input.Key.ENTER, "再来"), new Shortcut(Input.Key.END, ""));
        Frame frame = frame(
                Screen.of(
                        SampleScreens.game(3),
                        SampleScreens.PRESENTERS.of(Variant.FREESTYLE),
                        Notation.ROWS,
                        Language.ZH,
                        SampleScreens.PANEL,
                        "",
                        shortcuts),
                TURN);
        assertThat(frame.lines().get(23).toString().strip().split(" +")).containsExactly("方向键", "移动", "菜单", "回车", "再来");
        assertThat(placesOf(frame, new Input.Line("菜单"))).hasSize(6);
        assertThat(placesOf(frame, Input.Key.ENTER)).isNotEmpty().allMatch(place -> place.y() == 23);
    }

    @Test
    void noTextReachesTheTerminalAsACode() {
        Screen screen = SampleScreens.of(SampleScreens.game(3)).withPanel(SampleScreens.PANEL.withBanner("\033[2J"));
        assertThat(textOf(frame(screen, List.of(text("\033[2J")))))
                .contains("?[2J")
                .doesNotContain("\033");
    }
}
