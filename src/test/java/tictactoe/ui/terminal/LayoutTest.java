package tictactoe.ui.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;
import tictactoe.text.Language;

class LayoutTest {
    private static final List<String> FACTS = List.of(
            "15x15, 5 in a row wins. You are X, the computer (random) is O. Seed 123456789.",
            "Score: you 0, the computer 0, draws 0.");

    private int page;
    private final Layout layout = new Layout(new Palette(256), "more");

    private List<String> lines(Game game, Cell cursor, List<String> messages, int width, int height) {
        return layout
                .lines(new Scene(game, Notation.ROWS, cursor, Map.of(), FACTS, messages, page), width, height)
                .stream()
                .map(AttributedString::toString)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"3,true", "9,true", "10,false", "12,false", "15,false", "19,false"})
    void theWholeBoardFitsEightyByTwentyFourAndIsRuledWhereItCanBe(int side, boolean ruled) {
        Game game = Game.start(Rules.of(side, side));
        List<String> lines = lines(game, new Cell(1, 1), List.of("X plays 1 1", "O plays 2 2", "O wins."), 79, 23);
        assertThat(lines.get(ruled ? 2 * side - 1 : side).strip()).startsWith(String.valueOf(side));
        assertThat(String.join("\n", lines)).contains("Seed", "Score", "X plays 1 1", "O wins.");
        assertThat(lines.get(2).contains("---|")).isEqualTo(ruled);
    }

    @ParameterizedTest
    @CsvSource({"3,EN", "9,EN", "15,EN", "19,EN", "3,ZH", "9,ZH", "15,ZH", "19,ZH"})
    void theHelpCardFitsWithTheWholeBoard(int side, Language language) {
        String card = language.messages("help").get("card", 5, "10 10");
        List<String> lines = lines(Game.start(Rules.of(side, side)), null, List.of(card), 79, 23);
        assertThat(lines)
                .filteredOn(line -> line.matches(" ?\\d+  [ .].*[.|].*"))
                .hasSize(side);
        assertThat(lines.get(lines.size() - 1)).endsWith(card.substring(card.length() - 5));
        assertThat(lines).noneMatch(line -> line.endsWith("more"));
    }

    @Test
    void anySceneFitsAnyWindowAndAClickOnTheCursorFindsIt() {
        Random random = new Random(8);
        List<String> messages =
                List.of(Language.ZH.messages("help").get("card", 5, "8 8"), "x".repeat(300), "O plays 1 1");
        for (int run = 0; run < 1500; run++) {
            Rules rules = Games.randomRules(26, random);
            Game game = Games.random(rules, random.nextInt(9), random);
            Cell cursor = game.board()
                    .emptyCells()
                    .get(random.nextInt(game.board().emptyCells().size()));
            int width = 1 + random.nextInt(130);
            int height = random.nextInt(60);
            List<String> lines = lines(game, cursor, messages.subList(random.nextInt(4), 3), width, height);
            assertThat(lines)
                    .hasSizeLessThanOrEqualTo(height)
                    .allMatch(line -> new AttributedString(line).columnLength() <= width);
            if (width >= 8 && height >= 2) {
                int row = IntStream.range(0, lines.size())
                        .filter(index -> lines.get(index).contains("<"))
                        .findFirst()
                        .orElseThrow();
                assertThat(layout.cellAt(row, lines.get(row).indexOf('<'))).isEqualTo(cursor);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 9, 15, 19})
    void noNewsPushesARowOffTheScreenAndItsPagesHoldAllOfIt(int side) {
        Game game = Game.start(Rules.of(side, side));
        for (int length = 1; length < 700; length += 23) {
            List<String> words = IntStream.range(0, length)
                    .mapToObj(word -> "w" + word + "w")
                    .toList();
            StringBuilder seen = new StringBuilder();
            for (page = 0; page < 12; page++) {
                List<String> lines = lines(game, null, List.of(String.join(" ", words)), 79, 23);
                assertThat(lines)
                        .filteredOn(line -> line.matches(" ?\\d+  [ .].*[.|].*"))
                        .hasSize(side);
                seen.append(lines);
            }
            assertThat(seen).contains(words);
        }
    }
}
