package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The core, compiled with no feature and no library of ours within reach. */
class CoreAloneTest {
    private static final String ENTRY_POINT = """
            import java.io.*;
            import java.util.List;
            import tictactoe.core.*;
            import tictactoe.core.text.Output;

            public class Alone {
                public static int run(InputStream in, OutputStream out, String[] args) {
                    return new Launcher(new Environment(in, Output.of(out), Output.of(out)), List.of()).run(args);
                }
            }
            """;

    private static final String LINES =
            "2 2 / 2 2 / oops / undo / redo / moves / row 2 / c1 / 1 1 / 1 2 / 2 1 / 3 1 / 2 3 / 3 2 / resign / y / 1 1 / "
                    + "lang zh / 3 3 / 认输 / lang en / names Ann Bob / b2 a1 / board / players 0 / quit";

    private static final String FEATURES_IN_THE_PROMPT = "review, save, |复盘、保存、";

    @TempDir
    private Path folder;

    @Test
    void itPlaysTheSameSeededGameAsTheWholeProgram() throws Exception {
        List<Path> libraries = new ArrayList<>();
        for (String type : List.of(
                "picocli.CommandLine",
                "org.jline.reader.LineReader",
                "org.jline.terminal.Terminal",
                "org.jspecify.annotations.Nullable")) {
            libraries.add(Path.of(Class.forName(type)
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        }
        compile(libraries);
        List<URL> path = new ArrayList<>(List.of(folder.toUri().toURL()));
        for (Path library : libraries) {
            path.add(library.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (int seed = 1; seed <= 5; seed++) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                Object status = loader.loadClass("Alone")
                        .getMethod("run", InputStream.class, OutputStream.class, String[].class)
                        .invoke(
                                null,
                                new ByteArrayInputStream(
                                        LINES.replace(" / ", "\n").getBytes(UTF_8)),
                                out,
                                Run.arguments("--seed", seed));
                assertThat(status).isEqualTo(0);
                assertThat(out.toString(UTF_8))
                        .contains("O plays", "---|---|---")
                        .isEqualTo(Run.of(LINES, "--seed", seed).out().replaceAll(FEATURES_IN_THE_PROMPT, ""));
            }
        }
    }

    private void compile(List<Path> libraries) throws IOException {
        String classPath = libraries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-sourcepath", "", "-d", folder.toString()));
        arguments.add(
                Files.writeString(folder.resolve("Alone.java"), ENTRY_POINT).toString());
        for (String part : List.of("core", "rules")) {
            try (Stream<Path> files = Files.walk(Path.of("src/main/java/tictactoe", part))) {
                files.filter(Files::isRegularFile).forEach(file -> arguments.add(file.toString()));
            }
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new)))
                .as(errors::toString)
                .isZero();
        Path messages = Files.createDirectories(folder.resolve("tictactoe/messages"));
        for (String bundle : List.of("core.properties", "core_zh.properties")) {
            Files.copy(Path.of("src/main/resources/tictactoe/messages", bundle), messages.resolve(bundle));
        }
    }
}
