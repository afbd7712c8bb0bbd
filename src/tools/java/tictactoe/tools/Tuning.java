package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Weights;
import tictactoe.lib.engine.position.Weights.Table;
import tictactoe.rules.Variant;

/** Fits the built {@link Weights} to the freestyle games in files of a {@link Training}, and rewrites {@code weights.txt}. */
final class Tuning {
    private static final Path WEIGHTS = Path.of("src/main/resources/tictactoe/lib/engine/position/weights.txt");
    private static final int EPOCHS = 4;

    private Tuning() {}

    public static void main(String[] files) throws IOException {
        List<SelfPlay> games = new ArrayList<>();
        for (String file : files) {
            games.addAll(SelfPlay.read(Path.of(file)));
        }
        games.removeIf(game -> game.variant() != Variant.FREESTYLE);
        Fitting fitting = new Fitting(Weights.SHIPPED);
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
                    case THREAT_VALUE -> 4;
                    case THREAT_POLICY -> Threat.COUNT;
                    case NEARNESS_POLICY -> Weights.NEAR;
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
