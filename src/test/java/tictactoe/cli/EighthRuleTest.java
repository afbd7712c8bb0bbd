package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.Launcher;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Output;
import tictactoe.features.live.frame.RulePainter;
import tictactoe.features.live.screen.Screen;
import tictactoe.lib.storage.state.StateFolder;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Game;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** A rule that only this test knows: a feature of one rule, one presenter and one bundle, and no change anywhere else. */
class EighthRuleTest {
    /** Three in a row on 4x4, where every mark but the first has to touch another. */
    private record Touching() implements Rule {
        @Override
        public String id() {
            return "touching";
        }

        @Override
        public Rules usualBoard() {
            return boardOf(4, 4);
        }

        @Override
        public Rules boardOf(int rows, int columns) {
            return new Rules(rows, columns, 3);
        }

        @Override
        public Optional<Illegal> whyIllegal(Board board, Cell cell) {
            boolean touches = board.markCount() == 0
                    || Stream.of(Direction.values())
                            .anyMatch(
                                    way -> board.at(cell.step(way, 1)) != null || board.at(cell.step(way, -1)) != null);
            return touches || !board.isFree(cell)
                    ? Rule.super.whyIllegal(board, cell)
                    : Optional.of(Illegal.WOULD_FALL);
        }
    }

    /** It shows the cells that can be played. */
    private static final class Presenter extends RulePresenter implements RulePainter {
        Presenter() {
            super(new Touching(), "touching.rule");
        }

        @Override
        public String printCell(Game game, Cell cell) {
            return game.whyIllegal(cell).isEmpty() ? " ~ " : super.printCell(game, cell);
        }

        @Override
        public void paint(Canvas canvas) {
            canvas.places().forEach((cell, area) -> {
                if (canvas.scene().game().whyIllegal(cell).isEmpty()) {
                    canvas.frame().writeCentred(area, "~", canvas.style().surface());
                }
            });
        }
    }

    @TempDir
    private Path folder;

    private List<Feature> features() {
        List<Feature> features = new ArrayList<>(Features.all(new StateFolder(folder), () -> Run.TODAY));
        features.add(new Feature() {
            @Override
            public String name() {
                return "touching";
            }

            @Override
            public void register(CommandLine line, Launch launch) {
                launch.presenters().add(new Presenter());
            }
        });
        return features;
    }

    private TerminalRun start(Object... options) {
        return TerminalRun.of(Style.WORDS, features(), options);
    }

    private String pipe(String lines, Object... options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(lines.replace(" / ", "\n").getBytes(UTF_8));
        assertThat(new Launcher(new Environment(in, Output.of(out), Output.of(out)), features())
                        .run(Run.arguments(options)))
                .as(out::toString)
                .isZero();
        return out.toString(UTF_8);
    }

    @Test
    void itIsChosenExplainedPlayedAndPrinted() {
        assertThat(pipe("touching / help touching / 1 1 / 4 4 / 2 2 / 1 2 / 2 1 / 1 3", "--players", 2))
                .containsSubsequence(
                        "4x4 touching, 3 in a row wins.",
                        "Get 3 in a row, with marks that touch.",
                        "1  (X)| ~ |   |\n",
                        "4 4 touches no mark.",
                        "X wins.");
        assertThat(pipe("menu / 2")).contains("Touching: each mark touches another");
    }

    @Test
    void itIsPaintedOnTheLiveBoard() {
        Screen screen = TerminalRun.of(Style.LIVE, features(), "--rule", "touching", "--moves", "1,1 2,2")
                .screen();
        String frame = EveryCommandTest.paint(screen);
        assertThat(frame).contains("Touching 4x4");
        assertThat(frame.chars().filter(character -> character == '~'))
                .hasSameSizeAs(screen.game().board().legalCells());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8, 10})
    void theLevelsTakeAWin(int level) {
        assertThat(pipe(
                        "",
                        "--rule",
                        "touching",
                        "--level",
                        level,
                        "--first",
                        "computer",
                        "--moves",
                        "1,1 2,1 1,2 3,2",
                        "--seed",
                        1))
                .contains("X plays 1 3", "X wins.");
    }

    @Test
    void theCoachAdvisesReviewsAndSetsPuzzles() {
        assertThat(pipe(
                        "threats / hint / analyse / 3 3 / 1 3 / review / puzzle 2",
                        "--rule",
                        "touching",
                        "--players",
                        2,
                        "--moves",
                        "1,1 2,2 1,2",
                        "--seed",
                        1))
                .containsSubsequence(
                        "A mark of X would win on 1 3",
                        "Hint: 1 3",
                        "Option 1 3",
                        "X wins",
                        "lost from the start (proved)",
                        "Puzzle: ");
        assertThat(pipe("", "solve", "--rule", "touching", "--moves", "1,1 2,1 1,2 3,2"))
                .startsWith("X wins")
                .contains("Best move: 1 3");
    }

    @Test
    void itIsSavedKeptAndRecorded() {
        Path file = folder.resolve("game.sgf");
        TerminalRun first = start("--rule", "touching", "--seed", 1).type("2 2 / save " + file);
        Game played = first.screen().game();
        assertThat(first.status()).isZero();
        assertThat(start("--load", file).screen().game()).isEqualTo(played);
        assertThat(start().type("load " + file).screen().game()).isEqualTo(played);
        TerminalRun resumed = start().type("resume");
        assertThat(resumed.screen().game()).isEqualTo(played);
        assertThat(resumed.type("resign").answer("record"))
                .contains("Touching 4x4:", "Level 1 (random): won 0, lost 1, drew 0.");
    }
}
