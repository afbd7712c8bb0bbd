package tictactoe;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    /** Each package, and what it may use besides itself and the JDK. A name with ".." includes the packages below. */
    private static final String ARROWS = """
            rules           ->
            engine.core     -> rules
            engine.position -> rules engine.core
            engine.network  -> rules engine.position
            engine.search   -> rules engine.core engine.position engine.network
            engine.threats  -> rules engine.core engine.position engine.search
            engine.exact    -> rules engine.core engine.position
            engine.gravity  -> rules engine.core
            engine.twists   -> rules engine.core engine.gravity
            engine          -> rules engine..
            coach..         -> rules engine..
            text            ->
            game            -> rules engine text
            format          -> rules engine
            format.*..      -> rules engine game format
            storage..       -> rules engine text game format..
            gomocup..       -> rules engine text game
            match..         -> rules engine engine.core text game format.. gomocup.. storage..
            ui..            -> rules text format org.jline..
            app..           -> rules engine text game format.. storage.. coach.. ui org.jline.utils
            cli..           -> rules engine engine.core engine.twists text game format.. gomocup.. match.. storage.. coach.. \
                               ui.. app.. picocli..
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
                .allowEmptyShould(true)
                .check(GAME);
    }

    @Test
    void everyPackageHasARow() {
        classes()
                .should()
                .resideInAnyPackage(
                        rows().stream().map(row -> packagesIn(row)[0]).toArray(String[]::new))
                .check(GAME);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("tictactoe.(**)").should().beFreeOfCycles().check(GAME);
    }

    @Test
    void rulesAndGameKnowNoFilesClockOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage("tictactoe.rules", "tictactoe.game")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(io|nio|time)\\..*|java\\.lang\\.System|java\\.util\\..*Random.*")
                .check(GAME);
    }

    @Test
    void onlyOnePackageTouchesTheTerminal() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tictactoe.ui.terminal")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jline.terminal..", "org.jline.reader..")
                .check(GAME);
    }
}
