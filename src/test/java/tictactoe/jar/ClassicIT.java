package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** The one-page game of the manual, run as the manual says. */
class ClassicIT {
    @Test
    void itPlaysAWholeGameFromAPipeAndForgivesMistakes() throws Exception {
        StringBuilder input = new StringBuilder("oops\n9 9\n");
        Rules.of(4, 4).cells().forEach(cell -> input.append(cell).append('\n'));
        Jar.Result result = Jar.run(
                new ProcessBuilder(
                        Jar.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        Jar.PATH,
                        "docs/Classic.java",
                        "--size",
                        "4",
                        "--seed",
                        "1"),
                input.toString());
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out())
                .containsSubsequence("Type a row and a column", "Pick an empty cell", "X plays 1 1", "O plays");
        Game game = Game.start(Rules.of(4, 4));
        for (Matcher move = Pattern.compile("[XO] plays (\\d) (\\d)").matcher(result.out()); move.find(); ) {
            game = game.play(new Cell(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2))));
        }
        assertThat(game.isOver()).isTrue();
        assertThat(result.out().strip())
                .endsWith(game.outcome().winner().map(mark -> mark + " wins.").orElse("Draw."));
    }
}
