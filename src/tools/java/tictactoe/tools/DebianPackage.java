package tictactoe.tools;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import tictactoe.cli.Features;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.Launcher;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.lib.storage.state.StateFolder;

/** Packs the app as a {@code .deb}. It holds only files and links, so installing and removing it run no script. */
final class DebianPackage {
    /** A runtime may need a C library as new as that of the system where it was linked. */
    private static final String CONTROL = """
            Package: tictactoe
            Version: %s
            Architecture: %s
            Maintainer: The tictactoe authors
            Installed-Size: %s
            Depends: libc6 (>= %s), libgcc-s1, libstdc++6, zlib1g
            Suggests: bash-completion
            Section: games
            Priority: optional
            Description: tic-tac-toe, Connect Four and gomoku in the terminal
             Ten levels, a coach and puzzles, in English and Chinese. It needs no Java.
            """;

    private DebianPackage() {}

    static boolean isPossible() {
        return Files.exists(Path.of("/etc/debian_version"));
    }

    /** Lays the package out in a new folder, and returns the file that it has made beside the app. */
    static Path build(Path app, String version, Path root) throws Exception {
        App.run("cp", "-a", app, Files.createDirectories(root.resolve("usr/lib")));
        Path bin = Files.createDirectories(root.resolve("usr/bin"));
        for (String launcher : List.of("tictactoe", "pbrain-tictactoe")) {
            Files.createSymbolicLink(bin.resolve(launcher), Path.of("../lib/tictactoe/bin", launcher));
        }
        write(root.resolve("usr/share/bash-completion/completions/tictactoe"), completion(root));
        write(root.resolve("usr/share/doc/tictactoe/copyright"), Files.readString(Path.of("LICENSE")));
        String architecture = App.run("dpkg", "--print-architecture");
        write(
                root.resolve("DEBIAN/control"),
                CONTROL.formatted(
                        version,
                        architecture,
                        App.run("du", "-sk", root).split("\\s", 2)[0],
                        App.run("getconf", "GNU_LIBC_VERSION").replace("glibc ", "")));
        // Whatever the builder's umask, every user can play.
        App.run("chmod", "-R", "u=rwX,go=rX", root);
        Path file = app.resolveSibling("tictactoe_%s_%s.deb".formatted(version, architecture));
        App.run("dpkg-deb", "--root-owner-group", "--build", root, file);
        return file;
    }

    /** The script for bash, from the command line that the features have filled in. */
    static String completion(Path unusedState) {
        List<String> script = new ArrayList<>();
        List<Feature> features = new ArrayList<>(Features.all(new StateFolder(unusedState), () -> LocalDate.EPOCH));
        features.add(new Feature() {
            @Override
            public String name() {
                return "core";
            }

            @Override
            public void addSubcommands(CommandLine line, Launch launch) {
                // These are typed as other words than their constants' names.
                offer(
                        line,
                        "--rule",
                        Stream.concat(launch.presenters().words(Language.EN, ""), Stream.of("connect4"))
                                .toList());
                offer(line, "--level", List.of("random", "easy", "medium", "hard"));
                offer(line, "--notation", List.of("rows", "gomoku"));
                script.add(AutoComplete.bash("tictactoe", line));
            }
        });
        Output nowhere = Output.of(OutputStream.nullOutputStream());
        new Launcher(new Environment(InputStream.nullInputStream(), nowhere, nowhere), features).run("--help");
        // picocli lists an enum's constants in capitals, and bash would not complete them from small letters.
        return Pattern.compile("(?<=_option_args=)\\(.*?\\)")
                .matcher(script.get(0))
                .replaceAll(values -> values.group().toLowerCase(Locale.ROOT));
    }

    private static void offer(CommandLine line, String name, List<String> values) {
        OptionSpec option = line.getCommandSpec().findOption(name);
        if (option != null) {
            line.getCommandSpec()
                    .remove(option)
                    .addOption(option.toBuilder().completionCandidates(values).build());
        }
        line.getSubcommands().values().forEach(subcommand -> offer(subcommand, name, values));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
