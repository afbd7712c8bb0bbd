package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedApiTest {
    private static final String PROGRAM = "src/test/resources/released/RulesUser";

    @Test
    void aProgramForTheFirstReleaseCompilesAndSaysWhatItSaidThen(@TempDir Path folder) throws Exception {
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", "target/classes", "-d", "" + folder, PROGRAM + ".java");
        assertThat(status).isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Board.class.getClassLoader())) {
            Supplier<?> program =
                    (Supplier<?>) loader.loadClass("RulesUser").getConstructor().newInstance();
            assertThat(program.get().toString().lines()).isEqualTo(Files.readAllLines(Path.of(PROGRAM + ".txt")));
        }
    }
}
