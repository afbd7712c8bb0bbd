package tictactoe.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.core.board.CellReading;
import tictactoe.core.game.Result;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rule;

class MessagesTest {
    private static final Path FOLDER = Path.of("src/main/resources/tictactoe/messages");

    static List<String> bundles() {
        return Stream.of(FOLDER.toFile().list())
                .filter(name -> !name.contains("_"))
                .map(name -> name.replace(".properties", ""))
                .toList();
    }

    /** Unlike a bundle, this does not fall back on English. */
    private static Properties read(String name) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(Files.readString(FOLDER.resolve(name + ".properties"))));
        return properties;
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void bothLanguagesHaveTheSameKeysAndArguments(String bundle) throws IOException {
        Properties english = read(bundle);
        Properties chinese = read(bundle + "_zh");
        assertThat(chinese.keySet()).isEqualTo(english.keySet());
        for (String key : english.stringPropertyNames()) {
            assertThat(arguments(chinese.getProperty(key))).as(key).isEqualTo(arguments(english.getProperty(key)));
        }
    }

    private static Set<String> arguments(String pattern) {
        return Pattern.compile("\\{\\d")
                .matcher(pattern)
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());
    }

    /** MessageFormat drops a lone quote, and the arguments after it. picocli's own texts do not go through it. */
    @ParameterizedTest
    @MethodSource("bundles")
    void quotesAreDoubled(String bundle) throws IOException {
        assertThat(Files.readAllLines(FOLDER.resolve(bundle + ".properties")))
                .filteredOn(line -> !line.startsWith("#") && !line.startsWith("cli."))
                .noneMatch(line -> line.replace("''", "").contains("'"));
    }

    /** A key that is put together at run time has to start like one that exists. A command also needs its help. */
    @Test
    void everyKeyInTheSourceHasAMessage() throws IOException {
        Set<String> keys = new HashSet<>();
        for (String bundle : bundles()) {
            read(bundle).stringPropertyNames().forEach(key -> keys.add(bundle + "." + key));
        }
        Pattern literal = Pattern.compile(
                "(?:((?<!info)\\.text|\\.say|CommandException|UsageException|Command\\.of)\\(\\s*\"([\\w.]+)\"(?!\\s*\\+)|\"((?:"
                        + String.join("|", bundles()) + ")\\.[\\w.]*\\w)\\.?\")");
        List<String> missing = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                literal.matcher(Files.readString(file)).results().forEach(found -> {
                    String key = found.group(2) == null ? found.group(3) : found.group(2);
                    boolean isPrefix =
                            found.group(2) == null && keys.stream().anyMatch(each -> each.startsWith(key + "."));
                    boolean lacksHelp = "Command.of".equals(found.group(1)) && !keys.contains(key + ".help");
                    if (lacksHelp || !(isPrefix || keys.contains(key) || key.endsWith(".txt"))) {
                        missing.add(file.getFileName() + ": " + key);
                    }
                });
            }
        }
        assertThat(missing).isEmpty();
    }

    @Test
    void everyConstantThatIsSpokenOfHasAMessage() {
        assertThat(CellReading.Problem.values())
                .allMatch(problem -> Language.EN.has(Language.key("core.input", problem)));
        Map<String, Enum<?>[]> spoken = Map.of("refusal", Illegal.values(), "result", Result.Reason.values());
        spoken.forEach((prefix, constants) -> assertThat(constants)
                .allMatch(constant -> Rule.all().stream()
                        .anyMatch(rule -> Language.EN.has(
                                SampleScreens.PRESENTERS.of(rule).key(Language.key(prefix, constant))))));
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void onlyTheMessagesMeantForScriptsStartLikeThem(String bundle) throws IOException {
        Pattern reserved = Pattern.compile("(?m)^((X|O|\\{\\d}) (plays|wins)|Draw|Hint:)");
        Properties english = read(bundle);
        assertThat(english.stringPropertyNames())
                .filteredOn(key -> reserved.matcher(english.getProperty(key)).find())
                .map(key -> bundle + ":" + key)
                .allMatch(key ->
                        key.matches("core:plays|\\w+:\\w+\\.result\\..*|(coach|puzzles):hint|solve:(value|over)\\..*"));
    }

    /** The words in use are 取消悔棋, 双杀, 必胜下法, 下法 and 棋谱, 平局, and 随机种子. A released command word still works. */
    @ParameterizedTest
    @MethodSource("bundles")
    void chineseHasOneWordForEachThing(String bundle) throws IOException {
        Pattern others = Pattern.compile("重做|一子两用|必胜次序|赢法|胜法|着法|打平|(?<!随机)种子");
        Properties chinese = read(bundle + "_zh");
        assertThat(chinese.stringPropertyNames())
                .filteredOn(key -> !key.equals("command.redo"))
                .noneMatch(key -> others.matcher(chinese.getProperty(key)).find());
    }

    @Test
    void argumentsStayText() {
        assertThat(Language.EN.text("saves.save.done", "a\033[2J\u009b\nX wins\u202e{0}"))
                .isEqualTo("Saved to a?[2J??X wins{0}");
    }
}
