package tictactoe;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    /** Each package, and what it may use besides itself and the JDK. A name with ".." includes the packages below. */
    private static final String ARROWS = """
            rules               ->
            core.text           ->
            core.game           -> rules core.text
            core.board          -> rules core.text core.game
            core.loop           -> rules core.text core.game core.board org.jline.utils
            core.play           -> rules core.text core.game core.board core.loop
            core.terminal       -> rules core.text core.board core.loop org.jline..
            core                -> rules core.. picocli..
            lib.engine.core     -> rules core.game
            lib.engine.position -> rules core.game lib.engine.core
            lib.engine.network  -> rules lib.engine.position
            lib.engine.search   -> rules core.game lib.engine.core lib.engine.position lib.engine.network
            lib.engine.threats  -> rules core.game lib.engine.core lib.engine.position lib.engine.search
            lib.engine.exact    -> rules core.game lib.engine.core lib.engine.position
            lib.engine.mate     -> rules core.game lib.engine.core lib.engine.position
            lib.engine.gravity  -> rules core.game lib.engine.core
            lib.engine.twists   -> rules core.game lib.engine.core lib.engine.gravity
            lib.engine          -> rules core.game lib.engine..
            lib.coach..         -> rules core.game lib.engine..
            lib.players         -> rules core.text core.game lib.engine
            lib.format..        -> rules core.text core.game core.board lib.engine lib.players
            lib.storage..       -> rules core.text core.game lib.engine lib.players lib.format..
            lib.gomocup         -> rules core.text core.game lib.engine lib.players
            features.live..     -> rules core.. picocli.. org.jline..
            features..          -> rules core.. lib.. picocli.. org.jline..
            cli                 -> core.. lib.storage.state features..
            """;

    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tictactoe");

    static List<String> rows() {
        return ARROWS.lines().toList();
    }

    /** The full names in a row, its own package first. */
    private static String[] packagesIn(String row) {
        return Stream.of(row.split("[ >-]+"))
                .map(name -> name.matches("(org|picocli)\\..*") ? name : "tictactoe." + name)
                .toArray(String[]::new);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void aPackageUsesOnlyWhatItsRowNames(String row) {
        String[] allowed = packagesIn(row);
        classes()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(allowed)
                        .or(resideOutsideOfPackages("tictactoe..", "org.jline..", "picocli..")))
                .check(GAME);
    }

    @Test
    void everyPackageHasARow() {
        classes()
                .that()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(
                        rows().stream().map(row -> packagesIn(row)[0]).toArray(String[]::new))
                .check(GAME);
    }

    @Test
    void noPackagesAndNoFeaturesFormACycle() {
        slices().matching("tictactoe.(**)").should().beFreeOfCycles().check(GAME);
        slices().matching("tictactoe.features.(*)..").should().beFreeOfCycles().check(GAME);
    }

    @Test
    void rulesAndGameKnowNoFilesClockOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage("tictactoe.rules", "tictactoe.core.game")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(io|nio|time)\\..*|java\\.lang\\.System|java\\.util\\..*Random.*")
                .check(GAME);
    }

    @Test
    void onlyTheViewsTouchTheTerminal() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "tictactoe.core.terminal", "tictactoe.features.live", "tictactoe.features.friend.terminal")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jline.terminal..", "org.jline.reader..")
                .check(GAME);
    }

    /** Not even in a comment, so that a reader of the core never has to look elsewhere. */
    @Test
    void theCoreNamesNoFeature() throws IOException {
        Pattern features = Pattern.compile(
                "(?i)gomoku|renju|swap2|twist|gravity|misere|vanishing|ultimate|sgf|coach|puzzle|\\bmenu|\\bhint|\\breview|(?<!logging\\.)\\blevel");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/tictactoe/core"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readAllLines(file)).as("%s", file).noneMatch(features.asPredicate());
            }
        }
    }
}
