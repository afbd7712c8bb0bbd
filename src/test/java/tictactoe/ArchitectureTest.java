package tictactoe;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Map<String, List<String>> USED_BY = Map.of(
            "rules", List.of("engine", "notation", "session", "console", "gomocup", "cli"),
            "engine", List.of("session", "console", "gomocup", "cli"),
            "notation", List.of("console", "cli"),
            "session", List.of("console", "cli"),
            "console", List.of("cli"),
            "gomocup", List.of("cli"));

    @Test
    void eachPackageUsesOnlyWhatItMay() {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("tictactoe");
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("tictactoe.cli");
        for (String name : USED_BY.keySet()) {
            layers = layers.layer(name).definedBy("tictactoe." + name + "..");
        }
        for (String name : USED_BY.keySet()) {
            layers = layers.whereLayer(name)
                    .mayOnlyBeAccessedByLayers(USED_BY.get(name).toArray(String[]::new));
        }
        layers.whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .ensureAllClassesAreContainedInArchitecture()
                .check(classes);

        noClasses()
                .that()
                .resideOutsideOfPackage("tictactoe.console")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jline..")
                .check(classes);
        noClasses()
                .that()
                .resideOutsideOfPackage("tictactoe.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(classes);
        noClasses()
                .that()
                .resideInAnyPackage("tictactoe.rules", "tictactoe.session")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(io|nio|time)\\..*|java\\.lang\\.System|java\\.util\\..*Random.*")
                .check(classes);
    }
}
