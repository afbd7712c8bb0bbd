package tictactoe.tools;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tictactoe.engine.network.MoveFeatures;
import tictactoe.engine.network.ValueFeatures;

/** Trains both networks from nothing on files of self-played games, and rewrites their files in the source. */
final class Training {
    private static final Path FOLDER = Path.of("src/main/resources/tictactoe/engine/network");
    /** One example in this many is kept back, to show whether a network has learned or only remembered. */
    private static final int KEPT_BACK = 25;

    private Training() {}

    public static void main(String[] files) throws IOException {
        List<SelfPlay> games = SelfPlay.read(List.of(files));
        CompletableFuture<Void> value = CompletableFuture.runAsync(() ->
                train("value.bin", new NetworkTrainer(ValueFeatures.COUNT, 0.02), Example.ofValues(games), 16, 0.0015));
        train("policy.bin", new NetworkTrainer(MoveFeatures.COUNT, 0.1), Example.ofMoves(games), 4, 0.006);
        value.join();
    }

    private static void train(String file, NetworkTrainer trainer, List<Example> examples, int epochs, double rate) {
        int kept = examples.size() / KEPT_BACK;
        trainer.learn(examples.subList(kept, examples.size()), epochs, rate);
        System.out.printf(
                "%s: %d examples, loss %.4f on some that it saw and %.4f on those kept back%n",
                file,
                examples.size(),
                trainer.loss(examples.subList(kept, 2 * kept)),
                trainer.loss(examples.subList(0, kept)));
        short[] weights = trainer.rounded();
        ByteBuffer bytes = ByteBuffer.allocate(weights.length * Short.BYTES);
        bytes.asShortBuffer().put(weights);
        try {
            Files.write(FOLDER.resolve(file), bytes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
