package tictactoe.tools;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import tictactoe.engine.position.Threat;
import tictactoe.engine.position.Weights;
import tictactoe.engine.position.Weights.Table;

/**
 * The tuning command. {@code play FILE SEED GAMES NODES} adds self-played games to a file, and {@code fit FILE...} fits
 * the built weights to such games and rewrites {@code weights.txt}.
 */
final class Tuning {
    private static final Path WEIGHTS = Path.of("src/main/resources/tictactoe/engine/position/weights.txt");
    private static final int EPOCHS = 4;

    private Tuning() {}

    public static void main(String[] args) throws IOException {
        if (args[0].equals("play")) {
            play(Path.of(args[1]), Long.parseLong(args[2]), Integer.parseInt(args[3]), Integer.parseInt(args[4]));
        } else {
            fit(List.of(args).subList(1, args.length));
        }
    }

    private static void play(Path file, long seed, int games, int nodes) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file), true)) {
            LongStream.range(seed, seed + games)
                    .parallel()
                    .forEach(game -> out.println(
                            SelfPlay.play(Weights.shipped(), game, nodes).toLine()));
        }
    }

    private static void fit(List<String> files) throws IOException {
        List<SelfPlay> games = new ArrayList<>();
        for (String file : files) {
            Files.readAllLines(Path.of(file)).stream()
                    .sorted()
                    .map(SelfPlay::fromLine)
                    .forEach(games::add);
        }
        Fitting fitting = new Fitting(Weights.shipped());
        Random random = new Random(1);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(games, random);
            System.out.println(fitting.epoch(games, 0.02 / (1 << epoch)));
        }
        Files.writeString(WEIGHTS, asText(fitting.result()));
    }

    private static String asText(Weights weights) {
        StringBuilder text = new StringBuilder(
                "# Written by Tuning from the engine's own games. Weights.Table says what the numbers mean.\n");
        for (Table table : Table.values()) {
            text.append("\n# ").append(table).append('\n');
            int[] numbers = weights.table(table);
            int row = 0;
            for (int start = 0; start < numbers.length; ) {
                int length = switch (table) {
                    case THREAT_WORTH -> 4;
                    case THREAT_APPEAL -> Threat.COUNT;
                    case NEARNESS_APPEAL -> Weights.NEAR;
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
