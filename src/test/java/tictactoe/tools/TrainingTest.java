package tictactoe.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.lib.engine.network.Network;
import tictactoe.lib.engine.network.Networks;
import tictactoe.lib.engine.network.ValueNetwork;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.rules.Board;
import tictactoe.rules.Variant;

class TrainingTest {
    private static final List<SelfPlay> GAMES = LongStream.range(0, 12)
            .mapToObj(seed -> SelfPlay.play(Networks.shipped(), seed, 100))
            .toList();

    private static byte[] shipped(String name) throws IOException {
        try (InputStream file = Network.class.getResourceAsStream(name + ".bin")) {
            return file.readAllBytes();
        }
    }

    private static List<Example> examples(Function<SelfPlay, List<Example>> maker) {
        return GAMES.stream().map(maker).flatMap(List::stream).toList();
    }

    @Test
    void theValueThatWasLearnedIsWhatTheEngineThenComputes() throws IOException {
        List<Example> examples = examples(Example::ofValues);
        NetworkTrainer trainer = new NetworkTrainer(Network.weights(shipped("value")));
        double before = trainer.loss(examples);
        trainer.learn(examples, 50, 0.004);
        assertThat(trainer.loss(examples)).isLessThan(before / 2);

        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (SelfPlay game : GAMES) {
            Position position = Position.of(Board.init(SelfPlay.RULES, game.variant()));
            ValueNetwork network = new ValueNetwork(position, new Network(trainer.rounded()));
            TrainingPositions.forEach(game, position, (chance, turn) -> {
                double given = TrainingPositions.sigmoid((double) network.estimate() / Scores.ODDS_UNIT);
                errors.accept(Math.pow(given - chance, 2));
            });
        }
        double roundedLoss = new NetworkTrainer(trainer.rounded()).loss(examples);
        assertThat(errors.getAverage()).isLessThan(before / 2).isCloseTo(roundedLoss, withinPercentage(2));
    }

    @Test
    void thePolicyLearnsWhichMovesWereChosen() throws IOException {
        List<Example> examples = examples(Example::ofMoves);
        NetworkTrainer trainer = new NetworkTrainer(Network.weights(shipped("policy")));
        double before = trainer.loss(examples);
        trainer.learn(examples, 40, 0.01);
        assertThat(trainer.loss(examples)).isLessThan(before / 2);
    }

    @Test
    void aRunThatIsStoppedAndResumedGivesTheSameWeights(@TempDir Path whole, @TempDir Path resumed) throws IOException {
        for (Path folder : List.of(whole, resumed)) {
            Files.write(folder.resolve("value-0.bin"), shipped("value"));
            Files.write(folder.resolve("policy-0.bin"), shipped("policy"));
        }
        new Training(whole, 2, 16, 60).run(2);
        new Training(resumed, 2, 16, 60).run(1);
        Files.delete(resumed.resolve("policy-1.bin"));
        Files.delete(resumed.resolve("games-1.txt"));
        new Training(resumed, 2, 16, 60).run(2);
        for (String file : List.of("value-2.bin", "policy-2.bin")) {
            assertThat(resumed.resolve(file)).hasSameBinaryContentAs(whole.resolve(file));
        }
        assertThat(Files.readAllBytes(whole.resolve("policy-2.bin"))).isNotEqualTo(shipped("policy"));
        assertThat(SelfPlay.read(whole.resolve("games-0.txt")).stream().map(SelfPlay::variant))
                .contains(Variant.values());
    }
}
