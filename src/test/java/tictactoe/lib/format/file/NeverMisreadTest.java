package tictactoe.lib.format.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Rules;

/** A game with titles, dates, scores and results around it loads as that game, or is refused. */
class NeverMisreadTest {
    private static final int FILES = 250;
    private static final List<String> ENCODINGS = List.of("UTF-8", "UTF-8", "UTF-16", "GBK", "Big5", "Shift_JIS");

    /** A {@code %} is a number that could be a row or a column. */
    private static final List<String> LINES = List.of(
            "Club night",
            "Round %",
            "Game %: Ann - Bob",
            "Ann % Bob %",
            "Group B% final",
            "# h% i%",
            "[Club]",
            "=====",
            "----------",
            "Round % of 15x15",
            "對局",
            "第%局",
            "José v Zoë",
            "X: Ann",
            "%/%",
            "%/%/2024",
            "%.%.",
            "%.%.24",
            "2024-0%-1%",
            "2024",
            "May %, 2024",
            "2024年%月%日",
            "1%:1%",
            "%/% 1%:30",
            "%-%",
            "%:%",
            "% - %",
            "(%-%)",
            "Score: %-%",
            "1-0",
            "0-1",
            "1/2-1/2",
            "*",
            "Black wins",
            "White won on time",
            "Result: 1-0",
            "Draw",
            "黑胜",
            "B+5",
            "");

    @ParameterizedTest
    @EnumSource
    void aGameLoadsAsItselfOrNotAtAll(TextFormat format) throws InvalidFileException {
        Random random = new Random(format.ordinal());
        LoadOptions options =
                new LoadOptions(1, null, null, null, format.isGravity() ? new Gravity() : null, 0, Level.RANDOM);
        int loaded = 0;
        for (int file = 0; file < FILES; file++) {
            Game game = randomGame(format, random);
            assertIs(game, format, TestFiles.read(format.write(game), options), format.write(game));
            String text = around(random) + format.write(game).stripTrailing() + "\n" + around(random);
            String encoding = ENCODINGS.get(random.nextInt(ENCODINGS.size()));
            try {
                assertIs(
                        game,
                        format,
                        TestFiles.read(text.getBytes(Charset.forName(encoding)), options),
                        encoding + "\n" + text);
                loaded++;
            } catch (InvalidFileException refused) {
                // A refusal is allowed, as long as most files load.
            }
        }
        assertThat(loaded).isGreaterThan(FILES * 3 / 4);
    }

    private static void assertIs(Game game, TextFormat format, ParsedGame parsed, String text) {
        Game read = parsed.round().game();
        assertThat(parsed.games()).as(text).isOne();
        assertThat(read.board()).as(text).hasToString(game.board().toString());
        assertThat(read.board().toMove()).as(text).isEqualTo(game.board().toMove());
        assertThat(read.moves()).as(text).isEqualTo(format.isDiagram() ? List.of() : game.moves());
    }

    private static Game randomGame(TextFormat format, Random random) {
        Game game = format.isGravity()
                ? Game.start(new Gravity().usualBoard(), new Gravity())
                : Game.start(
                        format.isDiagram() ? Rules.of(3 + random.nextInt(4), 3 + random.nextInt(4)) : Rules.of(15, 15));
        for (int moves = 1 + random.nextInt(12); moves > 0 && !game.isOver(); moves--) {
            List<Cell> free = new ArrayList<>(game.board().legalCells());
            game = game.play(free.get(random.nextInt(free.size())));
        }
        return game;
    }

    private static String around(Random random) {
        StringBuilder lines = new StringBuilder();
        for (int count = random.nextInt(3); count > 0; count--) {
            for (char each : LINES.get(random.nextInt(LINES.size())).toCharArray()) {
                lines.append(each == '%' ? (char) ('1' + random.nextInt(6)) : each);
            }
            lines.append('\n');
        }
        return lines.toString();
    }
}
