package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tictactoe.cli.Run;

@Execution(ExecutionMode.CONCURRENT)
class PipeIT {
    @TempDir
    Path folder;

    @Test
    void theJarPlaysInUtf8FromAnyFolderWithNothingOnStandardError() throws Exception {
        Jar.Result result = Jar.run(Jar.command(folder, "--seed", "42", "--lang", "zh"), "\uFEFF２，２\r\n");
        assertThat(result.status()).isZero();
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("X 下在 2 2", "O 下在 3 3").doesNotContain("\033", "\r");
    }

    @Test
    void theLocaleChoosesTheLanguageEvenIfItIsNotInstalled() throws Exception {
        ProcessBuilder command = Jar.command(folder, "--help");
        command.environment().put("LC_ALL", "zh_CN.UTF-8");
        assertThat(Jar.run(command, "").out()).startsWith("用法");
    }

    @Test
    void theJarHasItsVersionAndLicences() throws Exception {
        assertThat(Jar.run(Jar.command(folder, "--version"), "").out()).matches("tictactoe \\d+\\.\\d+\\.\\d+.*\n");
        try (ZipFile jar = new ZipFile(Jar.PATH)) {
            assertThat(jar.stream().map(entry -> entry.getName()))
                    .contains("META-INF/LICENSE", "META-INF/licenses/jline.txt", "META-INF/licenses/picocli.txt");
        }
    }

    @Test
    void invalidUtf8AndAHugeLineAreEachRefusedOnce() throws Exception {
        Jar.Result result = Jar.run(Jar.command(folder, "-Xmx64m"), input -> {
            input.write(new byte[] {(byte) 0xff, (byte) 0xfd, 27, '[', '2', 'J', '\n'});
            byte[] megabyte = "9".repeat(1 << 20).getBytes(UTF_8);
            for (int count = 0; count < 100; count++) {
                input.write(megabyte);
            }
            input.write("\n2 2".getBytes(UTF_8));
        });
        assertThat(result.status() + result.err()).isEqualTo("0");
        assertThat(result.out())
                .containsOnlyOnce("not a move or a command")
                .containsOnlyOnce("too long")
                .contains("X plays 2 2")
                .doesNotContain("\033");
    }

    @Test
    void aClosedOutputEndsTheGame() throws Exception {
        Process game = Jar.command(folder).start();
        game.getInputStream().close();
        Jar.feed(game, input -> input.write("help\n".repeat(100_000).getBytes(UTF_8)));
        assertThat(game.waitFor()).isOne();
        assertThat(new String(game.getErrorStream().readAllBytes(), UTF_8))
                .hasLineCount(1)
                .contains("output was closed");
    }

    @Test
    void aKilledGameResumesWithEveryMoveThatWasShown() throws Exception {
        Process game = Jar.command(folder, "--size", "15", "--seed", "9", "--save", "game.sgf")
                .start();
        game.getOutputStream().write("8 8\n8 9\n9 9\n".getBytes(UTF_8));
        game.getOutputStream().flush();
        game.inputReader(UTF_8)
                .lines()
                .filter("X plays 9 9"::equals)
                .findFirst()
                .orElseThrow();
        game.destroyForcibly().waitFor();

        Run.of("1 1", "--load", folder.resolve("game.sgf"), "--save", folder.resolve("game.sgf"));
        Run.of("8 8 / 8 9 / 9 9 / 1 1", "--size", 15, "--seed", 9, "--save", folder.resolve("unbroken.sgf"));
        assertThat(folder.resolve("game.sgf"))
                .hasSameBinaryContentAs(folder.resolve("unbroken.sgf"))
                .content()
                .contains("B[aa]");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWriteThatFailsLeavesTheOldFileWhole() throws Exception {
        Path file = Files.writeString(folder.resolve("game.sgf"), "(;GM[4]SZ[3];B[aa])");
        ProcessBuilder command = Jar.command(folder, "-XX:-UsePerfData", "--load", "game.sgf");
        command.command(
                Stream.concat(Stream.of("sh", "-c", "ulimit -f 0; exec \"$@\"", "sh"), command.command().stream())
                        .toList());
        assertThat(Jar.run(command, "2 2\nsave game.sgf\n3 3\n").out())
                .contains("Cannot save to game.sgf", "X plays 3 3");
        assertThat(file).hasContent("(;GM[4]SZ[3];B[aa])");
        assertThat(folder.toFile().list()).containsExactly("game.sgf");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void fileNamesMayBeChineseQuotedOrInTheHomeFolder() throws Exception {
        ProcessBuilder command = Jar.command(folder);
        assertThat(Jar.run(command, "save 棋.sgf\n").out()).contains("in a UTF-8 locale");
        command.environment().put("LC_ALL", "C.UTF-8");
        assertThat(Jar.run(command, "2 2\nsave \"~/棋 局.sgf\"\nsave\nsave\n").out())
                .contains("Saved to ~/棋 局.sgf", "tictactoe-1.sgf", "tictactoe-2.sgf");
        Files.writeString(folder.resolve("load.sh"), "\"$@\" --load '棋 局.sgf'");
        command.command(Stream.concat(Stream.of("sh", "load.sh"), command.command().stream())
                .toList());
        assertThat(Jar.run(command, "").out()).contains("Loaded 棋 局.sgf");
    }

    @Test
    void filesAtAndPastTheLimitsNeedLittleMemory() throws Exception {
        Files.writeString(
                folder.resolve("large.sgf"),
                "(;GM[4]C[" + "棋".repeat(1_000_000) + "]" + ";".repeat(1_000_000) + ";B[aa])");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.sgf").toFile(), "rw")) {
            huge.setLength(100 << 20);
        }
        assertThat(Jar.run(Jar.command(folder, "-Xmx64m"), "load huge.sgf\nload large.sgf\n")
                        .out())
                .contains("larger than 12 MB", "Loaded large.sgf");
    }

    @Test
    void theSolverFitsASmallHeap() throws Exception {
        Jar.Result result = Jar.run(Jar.command(folder, "-Xmx24m", "solve", "--size", "7", "--win", "5"), "");
        assertThat(result.out() + result.err()).startsWith("Draw").hasLineCount(4);
    }

    @Test
    void aFileMayBeNamedLikeASubcommand() throws Exception {
        assertThat(Jar.run(Jar.command(folder, "--save", "solve"), "2 2\n").status())
                .isZero();
        assertThat(folder.resolve("solve")).content().contains("B[bb]");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderThatTheLocaleCannotNameIsBlamedOnTheLocale() throws Exception {
        Files.writeString(folder.resolve("in.sh"), "mkdir 目录; cd 目录; \"$@\"; cd ..; rmdir 目录");
        ProcessBuilder command = Jar.command(folder);
        command.command(Stream.concat(Stream.of("sh", "in.sh"), command.command().stream())
                .toList());
        assertThat(Jar.run(command, "save\n").out()).contains("in this locale", "LC_ALL=C.UTF-8");
    }

    @Test
    void aSearchThatRunsOutOfMemoryCostsOneLineAndNotTheGame() throws Exception {
        Jar.Result result = Jar.run(Jar.command(folder, "-Xmx6m", "--size", "8", "--level", "hard"), "hint\n4 4\n");
        assertThat(result.status() + result.err()).isEqualTo("0");
        assertThat(result.out()).contains("too little memory", "X plays 4 4", "O plays");
    }
}
