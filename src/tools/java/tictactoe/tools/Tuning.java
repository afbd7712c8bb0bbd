package tictactoe.tools;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Weights;
import tictactoe.engine.position.Weights.Table;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/**
 * The tuning command. {@code play RULE FILE SEED GAMES NODES} writes self-played games to a file, and
 * {@code fit RULE FILE...} fits the built weights to such games and rewrites that rule's files of weights.
 */
final class Tuning {
    private static final Path FOLDER = Path.of("src/main/resources/tictactoe/engine/position");
    private static final int EPOCHS = 4;

    private Tuning() {}

    public static void main(String[] args) throws IOException {
        Variant variant = Variant.valueOf(args[1].toUpperCase(Locale.ROOT));
        if (args[0].equals("play")) {
            play(
                    variant,
                    Path.of(args[2]),
                    Long.parseLong(args[3]),
                    Integer.parseInt(args[4]),
                    Integer.parseInt(args[5]));
            return;
        }
        List<SelfPlay> games = read(List.of(args).subList(2, args.length));
        if (variant == Variant.RENJU) {
            fit(new Fitting(variant, List.of(Mark.X)), games, "renju-x.txt");
            fit(new Fitting(variant, List.of(Mark.O)), games, "renju-o.txt");
        } else {
            fit(new Fitting(variant, List.of(Mark.X, Mark.O)), games, "weights.txt");
        }
    }

    private static void play(Variant variant, Path file, long seed, int games, int nodes) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file), true)) {
            LongStream.range(seed, seed + games)
                    .parallel()
                    .forEach(game ->
                            out.println(SelfPlay.play(variant, game, nodes).toLine()));
        }
    }

    private static List<SelfPlay> read(List<String> files) throws IOException {
        List<SelfPlay> games = new ArrayList<>();
        for (String file : files) {
            Files.readAllLines(Path.of(file)).stream()
                    .sorted()
                    .map(SelfPlay::fromLine)
                    .forEach(games::add);
        }
        return games;
    }

    private static void fit(Fitting fitting, List<SelfPlay> games, String name) throws IOException {
        Random random = new Random(1);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(games, random);
            System.out.println(fitting.epoch(games, 0.02 / (1 << epoch)));
        }
        Files.writeString(FOLDER.resolve(name), asText(fitting));
    }

    private static String asText(Fitting fitting) {
        StringBuilder text = new StringBuilder(
                "# Written by Tuning from the engine's own games. Weights.Table says what the numbers mean.\n");
        for (Table table : Table.values()) {
            text.append("\n# ").append(table).append('\n');
            int[] numbers = fitting.result(table);
            int row = 0;
            for (int start = 0; start < numbers.length; ) {
                int length = switch (table) {
                    case THREAT_WORTH -> 4;
                    case THREAT_APPEAL -> Threat.COUNT;
                    case NEARNESS_APPEAL -> Weights.NEAR;
                    case TARGET_WORTH -> table.size;
                    default -> ++row;
                };
                Arrays.stream(numbers, start, start + length)
                        .forEach(number -> text.append(String.format("%6d", number)));
                text.append('\n');
                start += length;
            }
        }
        return text.toString();
    }
}
