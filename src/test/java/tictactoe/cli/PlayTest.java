package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;
import tictactoe.lib.storage.state.StateFolder;

class PlayTest {
    /** Each transcript's input is what follows its prompts. The moves in them are promised never to change. */
    @ParameterizedTest
    @CsvSource({"en,'): '", "zh,）："})
    void aSeedPlaysItsRecordedGame(String language, String promptEnd) throws IOException {
        String transcript = Files.readString(Path.of("src/test/resources/transcripts/seed-42-" + language + ".txt"));
        String input = transcript
                .lines()
                .filter(line -> line.contains(promptEnd))
                .map(line -> line.substring(line.indexOf(promptEnd) + promptEnd.length()) + "\n")
                .collect(Collectors.joining());
        assertThat(Run.of(input, "--seed", 42, "--lang", language)).isEqualTo(new Run(0, transcript, ""));
    }

    @Test
    void theFirstLineStatesTheRulesAndASeedThatRepeatsTheGame() {
        Run first = Run.of("", "--size", "4X5", "--win", 3, "--players", 0);
        Matcher heading =
                Pattern.compile("4x5, 3 in a row wins\\..* Seed (\\d+)\\.\n").matcher(first.out());
        assertThat(heading.lookingAt()).isTrue();
        assertThat(Run.of("", "--size", "4x5", "--win", 3, "--players", 0, "--seed", heading.group(1)))
                .isEqualTo(first);
        assertThat(first.out().lines().filter(line -> line.matches("([XO] wins|Draw).*")))
                .hasSize(1);
    }

    @Test
    void refusedLinesHintsAndReviewsChangeNothing() {
        Run clean = Run.of("2 2 / 1 2 / 2 1 / 3 2", "--seed", 5, "--level", "HARD");
        Run noisy = Run.of(
                "a /  / 0 0 / hint / 2 2 / 2 2 / review / 1 2 3 / udno / 1 2 / level / hint / 2 1 / redo / 3 2",
                "--seed",
                5,
                "--level",
                "hard");
        assertThat(noisy.moves()).isEqualTo(clean.moves()).hasSizeGreaterThan(4);
        assertThat(noisy.out())
                .contains(
                        "not a move or a command",
                        "rows are 1 to 3",
                        "taken by X",
                        "too many numbers",
                        "nothing to redo");
    }

    @Test
    void labelsStayAlignedAtTwoDigits() {
        assertThat(Run.of("10 10", "--size", 10, "--players", 2).out()).contains("""
                     1   2   3   4   5   6   7   8   9  10
                 1     |   |   |   |   |   |   |   |   |
                """, """
                    ---|---|---|---|---|---|---|---|---|---
                10     |   |   |   |   |   |   |   |   |(X)
                """, "O to move");
    }

    @Test
    void theLevelCanChangeAtThePrompt() {
        assertThat(Run.of("难度 困难 / 1 1", "--seed", 1).out()).contains("The level is now hard.", "O plays 2 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--size 2|3 to 26",
                "--size 3x|3 to 26",
                "--size 3x3x3|3 to 26",
                "--win 4|3 to 3",
                "--win x|--win",
                "--seed 9223372036854775808|whole number",
                "--level best|easy, medium",
                "--first me|you or computer",
                "--players 3|0, 1 or 2",
                "--lang fr|zh",
                "--size|needs a value",
                "--load=|needs a value",
                "--size --win 3|needs a value",
                "--size 3 --size 4|twice",
                "--colour|--plain",
                "slove|did you mean solve",
                "help slove|did you mean solve",
                "solve --treads 2|--threads",
                "--levle 3|did you mean --level",
                "@/|not an option",
                "--plain=maybe|no value",
                "--size 4 solve|after it",
                "solve --seed 1|--moves",
                "solve --time-limit 0|above 0",
                "solve --time-limit NaN|above 0",
                "solve engine|not an option"
            })
    void aWrongOptionGetsOneMessage(String line, String cause) {
        Run.of("", (Object[]) line.split(" ")).assertRefused(2, cause);
    }

    @Test
    void helpAndRefusalsFollowTheLanguage() {
        assertThat(Run.of("", "--help", "--lang", "ZH").out()).startsWith("用法");
        assertThat(Run.of("", "solve", "--help").out()).contains("--time-limit");
        Run.of("", "solve", "--size", 2, "--lang", "zh").assertRefused(2, "--size 不能是“2”");
        Run.of("", "--nope", "--lang", "zh").assertRefused(2, "没有“--nope”");
    }

    @ParameterizedTest
    @CsvSource({"help, --help", "help solve, solve --help", "--help solve, solve -h", "--version match, solve -V"})
    void helpAndVersionCanBeAskedForInSeveralWays(String line, String sameAs) {
        Run run = Run.of("", (Object[]) line.split(" "));
        assertThat(run).isEqualTo(Run.of("", (Object[]) sameAs.split(" ")));
        assertThat(run.status() + run.out()).matches("(?s)0(Usage: )?tictactoe .*");
    }

    @ParameterizedTest
    @EnumSource
    void helpFitsTheScreenAndExplainsEveryOption(Language language) {
        List<CommandLine> seen = new ArrayList<>();
        Feature spy = new Feature() {
            @Override
            public String name() {
                return "core";
            }

            @Override
            public void addSubcommands(CommandLine line, Launch launch) {
                seen.add(line);
            }
        };
        List<Feature> features = new ArrayList<>(Features.all(new StateFolder(Path.of("unused")), () -> Run.TODAY));
        features.add(spy);
        assertThat(TerminalRun.of(Style.PLAIN, features, "--lang", language, "--help")
                        .status())
                .isZero();
        CommandLine root = seen.get(0);
        assertThat(root.getUsageMessage())
                .containsSubsequence("--size=", "--level=", "--seed=", "--lang=", "-h, --help");
        for (CommandLine command : Stream.concat(Stream.of(root), root.getSubcommands().values().stream())
                .toList()) {
            assertThat(command.getUsageMessage().lines())
                    .allSatisfy(line -> assertThat(new AttributedString(line).columnLength())
                            .isLessThanOrEqualTo(80));
            assertThat(command.getCommandSpec().options())
                    .allSatisfy(option -> assertThat(option.description())
                            .as(option.longestName())
                            .isNotEmpty());
        }
    }
}
