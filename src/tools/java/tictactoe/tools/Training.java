package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tictactoe.lib.engine.network.MoveFeatures;
import tictactoe.lib.engine.network.Network;
import tictactoe.lib.engine.network.Networks;
import tictactoe.lib.engine.network.ShapeFeatures;
import tictactoe.lib.engine.network.ValueFeatures;

/**
 * Makes the shipped networks. In each round the engine plays itself, and then both networks learn from the games.
 * Every step is seeded and ends in a file of the folder, so a run that was stopped goes on where it was.
 */
record Training(Path folder, int batches, int gamesPerBatch, int nodes) {
    private static final Path SHIPPED = Path.of("src/main/resources/tictactoe/lib/engine/network");
    private static final int ROUNDS = 3;
    /** One game in this many is kept back, to show whether a network has learned or only remembered. */
    private static final int KEPT_BACK = 25;

    /** How a network learns: from the games of how many of the last rounds, how often from each, and how fast. */
    private record Plan(
            String name,
            int features,
            Function<SelfPlay, List<Example>> examples,
            int rounds,
            int epochs,
            double rate) {}

    private static final Plan VALUE = new Plan("value", ValueFeatures.COUNT, Example::ofValues, 3, 6, 0.001);
    /** An example for the policy holds twenty moves, so fewer fit into memory. */
    private static final Plan POLICY = new Plan("policy", MoveFeatures.COUNT, Example::ofMoves, 2, 3, 0.003);

    /** Takes a FOLDER that holds the weights to start from as {@code value-0.bin} and {@code policy-0.bin}. */
    public static void main(String[] args) throws IOException {
        Training training = new Training(Path.of(args[0]), 40, 500, 2_500);
        training.run(ROUNDS);
        for (Plan plan : List.of(VALUE, POLICY)) {
            Files.copy(training.file(plan, ROUNDS), SHIPPED.resolve(plan.name() + ".bin"), REPLACE_EXISTING);
        }
    }

    void run(int rounds) throws IOException {
        List<SelfPlay> games = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            Networks players = networksAfter(round - 1);
            for (int batch = (round - 1) * batches; batch < round * batches; batch++) {
                games.addAll(play(batch, players));
            }
            learn(VALUE, round, games);
            learn(POLICY, round, games);
        }
    }

    private Networks networksAfter(int round) throws IOException {
        return new Networks(new Network(weights(VALUE, round)), new Network(weights(POLICY, round)));
    }

    private List<SelfPlay> play(int batch, Networks players) throws IOException {
        Path file = folder.resolve("games-" + batch + ".txt");
        if (!Files.exists(file)) {
            List<String> lines = LongStream.range((long) batch * gamesPerBatch, (batch + 1L) * gamesPerBatch)
                    .parallel()
                    .mapToObj(seed -> SelfPlay.play(players, seed, nodes).toLine())
                    .toList();
            write(file, String.join("\n", lines).getBytes(UTF_8));
        }
        return SelfPlay.read(file);
    }

    private void learn(Plan plan, int round, List<SelfPlay> games) throws IOException {
        if (Files.exists(file(plan, round))) {
            return;
        }
        int first = Math.max(0, round - plan.rounds()) * batches * gamesPerBatch;
        List<Example> keptBack = examples(plan, games, first, index -> index % KEPT_BACK == 0);
        List<Example> examples = examples(plan, games, first, index -> index % KEPT_BACK != 0);
        NetworkTrainer trainer = new NetworkTrainer(weights(plan, round - 1));
        double before = trainer.loss(keptBack);
        trainer.learn(examples, plan.epochs(), plan.rate());
        System.out.printf(
                "round %d, %s: %d examples; on those kept back, the loss went from %.4f to %.4f%n",
                round, plan.name(), examples.size(), before, trainer.loss(keptBack));
        short[] weights = trainer.rounded();
        ByteBuffer bytes = ByteBuffer.allocate(weights.length * Short.BYTES);
        bytes.asShortBuffer().put(weights);
        write(file(plan, round), bytes.array());
    }

    private static List<Example> examples(Plan plan, List<SelfPlay> games, int first, IntPredicate wanted) {
        return IntStream.range(first, games.size())
                .parallel()
                .filter(wanted)
                .mapToObj(games::get)
                .map(plan.examples())
                .flatMap(List::stream)
                .toList();
    }

    /** Features that the file does not know yet start at zero, before the output's row. */
    private short[] weights(Plan plan, int round) throws IOException {
        short[] known = Network.weights(Files.readAllBytes(file(plan, round)));
        short[] all = new short[(plan.features() - ShapeFeatures.SUMMED + 1) * Network.UNITS];
        System.arraycopy(known, 0, all, 0, known.length - Network.UNITS);
        System.arraycopy(known, known.length - Network.UNITS, all, all.length - Network.UNITS, Network.UNITS);
        return all;
    }

    private Path file(Plan plan, int round) {
        return folder.resolve(plan.name() + "-" + round + ".bin");
    }

    /** A file that exists is whole. */
    private void write(Path file, byte[] bytes) throws IOException {
        Files.move(Files.write(folder.resolve("unfinished"), bytes), file, ATOMIC_MOVE);
    }
}
