package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Environment;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Output;
import tictactoe.jar.Jar;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.gomocup.FakeProgram;
import tictactoe.lib.storage.LoadedGame;

@Timeout(60)
class MatchTest {
    @TempDir
    private Path folder;

    private static Run match(Object... arguments) {
        return Run.of(
                "", Stream.concat(Stream.of("match"), Stream.of(arguments)).toArray());
    }

    private static List<String> lines(Run run, String start) {
        assertThat(run.status() + run.err()).isEqualTo("0");
        return run.out().lines().filter(line -> line.matches(start + ".*")).toList();
    }

    /** The moves of each game in a collection. */
    private static List<String> games(Path file) throws Exception {
        return Stream.of(Files.readString(file).replace("\n", "").split("\\(;"))
                .skip(1)
                .map(game -> game.replaceFirst("^[^;]*", ""))
                .toList();
    }

    @Test
    void aRandomOpeningInRenjuBeginsOnTheCentre() throws Exception {
        Path file = folder.resolve("renju.sgf");
        match("random", "random", "--rule", "renju", "--size", 7, "--games", 3, "--seed", 1, "--save", file);
        assertThat(games(file)).hasSize(3).allMatch(game -> game.startsWith(";B[dd]"));
    }

    @Test
    void theMarksAlternateAndTheResultAddsUpTheGames() {
        Run run = match("easy", "random", "--seed", 1);
        List<String> games = lines(run, "Game \\d+:");
        assertThat(games).hasSize(100);
        assertThat(games.get(0)).startsWith("Game 1: easy (X) against random (O): ");
        assertThat(games.get(99)).startsWith("Game 100: random (X) against easy (O): ");
        Object[] counts = Stream.of("easy wins", "random wins", "draw")
                .map(end ->
                        games.stream().filter(game -> game.contains(": " + end)).count())
                .toArray();
        assertThat(lines(run, "(Slowest|Result)"))
                .satisfiesExactly(
                        line -> assertThat(line).matches("Slowest move: easy \\d+ ms, random \\d+ ms"),
                        line -> assertThat(line)
                                .startsWith("Result: +%s -%s =%s, easy scores ".formatted(counts))
                                .contains("95 %"));
    }

    @Test
    void aSeedRepeatsAMatchWithAnyNumberOfJobs() {
        List<String> once = lines(match("medium", "easy", "--size", 9, "--games", 40, "--seed", 7), "(Game|Result)");
        assertThat(lines(
                        match("medium", "easy", "--size", 9, "--games", 40, "--seed", 7, "--jobs", 3), "(Game|Result)"))
                .isEqualTo(once);
        assertThat(lines(match("medium", "easy", "--size", 9, "--games", 40, "--seed", 8), "(Game|Result)"))
                .isNotEqualTo(once);
    }

    @Test
    void levelsBeginEachLargeGameDifferentlyButNoSmallOne() throws Exception {
        Path file = folder.resolve("games.sgf");
        match("easy", "easy", "--size", 15, "--games", 30, "--seed", 1, "--save", file);
        assertThat(games(file).stream().map(moves -> moves.substring(0, 18)))
                .hasSize(30)
                .doesNotHaveDuplicates();
        assertThat(games(file).stream().map(moves -> moves.substring(0, 6)).distinct())
                .hasSizeGreaterThan(10);
        assertThat(Files.readString(file)).contains("PB[easy-A]", "PB[easy-B]");
        assertThat(match("hard", "random", "--games", 20).out()).contains(" -0 =");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void eachOpeningIsPlayedWithBothMarks(String charset) throws Exception {
        Path openings = Files.writeString(
                folder.resolve("openings"), "\uFEFF# 两个\r\n８,8 7,9\r\n\r\na1b2 # far\r\n", Charset.forName(charset));
        Path file = folder.resolve("games.sgf");
        match("easy", "random", "--size", 15, "--games", 5, "--openings", openings, "--save", file);
        assertThat(games(file).stream().map(moves -> moves.substring(0, 12)))
                .containsExactly(";B[hh];W[ig]", ";B[hh];W[ig]", ";B[ao];W[bn]", ";B[ao];W[bn]", ";B[hh];W[ig]");
    }

    @Test
    void aBadOpeningIsRefusedWithItsLine() throws Exception {
        Path file = folder.resolve("openings");
        match("easy", "easy", "--openings", Files.writeString(file, "1,1\n\n2,2 2,2"))
                .assertRefused(1, "line 3", "move 2", "taken");
        match("easy", "easy", "--openings", Files.writeString(file, "8,8")).assertRefused(1, "3x3", "--size");
        match("easy", "easy", "--openings", Files.writeString(file, "1,1 2,1 1,2 2,2 1,3"))
                .assertRefused(1, "already over");
        match("easy", "easy", "--openings", Files.writeString(file, "# none")).assertRefused(1, "no opening");
    }

    @Test
    void aForfeitIsNamedAndSavedAndTheMatchGoesOn() throws Exception {
        Path file = folder.resolve("games.sgf");
        Run run = match("easy", FakeProgram.command("crash"), "--games", 2, "--save", file);
        assertThat(lines(run, "Game \\d"))
                .hasSize(2)
                .allMatch(line -> line.matches(".*easy wins by forfeit.*out of.*ideas.*"));
        assertThat(run.out()).contains("Result: +2 -0 =0").doesNotContain("\u001b");
        assertThat(Files.readString(file))
                .contains("RE[B+F]", "RE[W+F]", "PW[java]")
                .doesNotContain("FakeProgram");
    }

    @Test
    void aProgramIsToldTheRuleAndLosesByAForbiddenMove() throws Exception {
        Path log = folder.resolve("log");
        Path file = folder.resolve("games.sgf");
        String firstFreeCell = FakeProgram.command("plain", log);
        Path corner = Files.writeString(folder.resolve("corner"), "a15 h1 b15 j1 c15 l1 e15 n1 f15 h3");
        Run run = match(firstFreeCell, 3, "--rule", "renju", "--games", 1, "--openings", corner, "--save", file);
        assertThat(lines(run, "(Game|Result)"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("3 wins", "move 11", "six or more"),
                        line -> assertThat(line).startsWith("Result: +0 -1 =0"));
        assertThat(Files.readAllLines(log)).contains("START 15", "INFO rule 4");
        assertThat(Files.readString(file)).contains("RU[Renju]", "RE[W+]");
        assertThat(match(firstFreeCell, 3, "--games", 1, "--size", 15, "--openings", corner)
                        .out())
                .contains("java wins at move 11");
        match("easy", "easy", "--rule", "renju", "--size", 4).assertRefused(2, "five");
    }

    @Test
    void whatCannotWorkIsRefusedBeforeTheFirstGame() throws Exception {
        Path file = folder.resolve("games.sgf");
        match("easy").assertRefused(2, "two players");
        match("easy", "easy", "hard").assertRefused(2, "two players");
        match("easy", "easy", "--games", 0).assertRefused(2, "--games");
        match("easy", folder.resolve("nothing"), "--save", file).assertRefused(1, "Cannot start", "nothing", "level");
        assertThat(folder).isEmptyDirectory();
        match("easy", "easy", "--save", folder.resolve("no/games.sgf")).assertRefused(1, "folder");
        match("easy", "easy", "--save", Files.writeString(file, "mine")).assertRefused(1, "already exists");
        assertThat(file).hasContent("mine");
    }

    @Test
    void aProgramThatEndsBeforeItAnswersStartStopsTheMatch() {
        Run run = match("easy", Jar.QUICK_JAVA + " Typo", "--jobs", 2);
        assertThat(run.status()).isOne();
        assertThat(run.out()).doesNotContain("Game 1");
        assertThat(run.err()).hasLineCount(1).contains("Cannot start", "exit status 1", "main class Typo");
    }

    @Test
    void theJavaBotOfTheManualPlaysWell() throws Exception {
        assertPlaysWell(Jar.QUICK_JAVA + " docs/Bot.java", "Bot.java");
    }

    @Test
    void thePythonBotOfTheManualPlaysWell() throws Exception {
        assumeTrue(hasPython(), "python3 is not installed");
        assertPlaysWell("python3 docs/bot.py", "bot.py");
    }

    private static boolean hasPython() throws InterruptedException {
        try {
            return new ProcessBuilder("python3", "--version").start().waitFor() == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    /** On the oblong board it is handed an opening in which X wins at once, unless the bot misreads the marks. */
    private void assertPlaysWell(String bot, String name) throws IOException {
        Path four = Files.writeString(folder.resolve("four"), "1,8 9,1 1,9 9,2 1,10 9,3 1,11 9,4");
        Run classic = match(bot, "random", "--move-time", 9000);
        Run oblong = match(bot, "random", "--move-time", 9000, "--size", "9x12", "--games", 20, "--openings", four);
        for (Run run : List.of(classic, oblong)) {
            String low = lines(run, "Result").get(0).replaceFirst(".* scores.*margin: ([\\d.]+) .*", "$1");
            assertThat(Double.parseDouble(low)).isGreaterThan(60);
            assertThat(run.out()).doesNotContain("forfeit");
        }
        assertThat(lines(oblong, "Game \\d*[13579]:"))
                .hasSize(10)
                .allMatch(game -> game.endsWith(name + " wins at move 9"));
    }

    @Test
    void eachGameIsOnDiskWhenItIsReported() {
        Path file = folder.resolve("games.sgf");
        List<Integer> onDisk = new ArrayList<>();
        Output watching = new Output(new StringWriter() {
            @Override
            public void flush() {
                long reported = toString()
                        .lines()
                        .filter(line -> line.matches("Game \\d+:.*"))
                        .count();
                while (onDisk.size() < reported) {
                    onDisk.add(gamesIn(file));
                }
            }
        });
        Run.launcher(new Environment(InputStream.nullInputStream(), watching, watching))
                .run(Run.arguments("match", "easy", "random", "--games", 5, "--save", file));
        assertThat(onDisk).containsExactly(1, 2, 3, 4, 5);
    }

    private static int gamesIn(Path file) {
        try {
            return LoadedGame.read(file.toString(), LoadOptions.DEFAULT)
                    .parsed()
                    .games();
        } catch (CommandException unreadable) {
            return 0;
        }
    }
}
