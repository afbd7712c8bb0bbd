package tictactoe.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.engine.network.MoveFeatures;
import tictactoe.engine.network.Network;
import tictactoe.engine.network.ValueFeatures;
import tictactoe.engine.network.ValueNetwork;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.rules.Board;

class TrainingTest {
    private static final List<SelfPlay> GAMES = LongStream.range(0, 12)
            .mapToObj(seed -> SelfPlay.fromLine(SelfPlay.play(seed, 100).toLine()))
            .toList();

    @Test
    void theValueThatWasLearnedIsWhatTheEngineThenComputes() {
        List<Example> examples = Example.ofValues(GAMES);
        NetworkTrainer trainer = new NetworkTrainer(ValueFeatures.COUNT, 0.02);
        double before = trainer.loss(examples);
        trainer.learn(examples, 50, 0.004);
        assertThat(trainer.loss(examples)).isLessThan(before / 2);

        Position position = Position.of(Board.init(SelfPlay.RULES));
        ValueNetwork network = new ValueNetwork(position, new Network(trainer.rounded()));
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (SelfPlay game : GAMES) {
            TrainingPositions.forEach(game, position, (chance, turn) -> {
                double given = TrainingPositions.sigmoid((double) network.estimate() / Scores.ODDS_UNIT);
                errors.accept(Math.pow(given - chance, 2));
            });
        }
        assertThat(errors.getAverage()).isCloseTo(trainer.loss(examples), withinPercentage(25));
    }

    @Test
    void thePolicyLearnsWhichMovesWereChosen() {
        List<Example> examples = Example.ofMoves(GAMES);
        NetworkTrainer trainer = new NetworkTrainer(MoveFeatures.COUNT, 0.1);
        double before = trainer.loss(examples);
        trainer.learn(examples, 40, 0.01);
        assertThat(trainer.loss(examples)).isLessThan(before / 2);
    }
}
