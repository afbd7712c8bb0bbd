package tictactoe.tools;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Shape;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Weights;
import tictactoe.lib.engine.position.Weights.Table;
import tictactoe.rules.Variant;

/**
 * Fits the weights to self-played games by gradient descent (Adam). Value is a logistic regression on the chances of
 * {@link TrainingPositions}; policy is a softmax regression on the move that the search chose.
 */
final class Fitting {
    /** Some counts of threats are rare, and without a pull towards 0 their weights would fit a few games. */
    private static final double THREAT_DECAY = 0.2;

    private static final int GAMES_PER_STEP = 16;

    private static final int[][] PAIRS =
            IntStream.range(0, Shape.COUNT).mapToObj(Weights::pairsOf).toArray(int[][]::new);

    private final double[][] weights = tables();
    private final double[][] gradient = tables();
    private final double[][] momentum = tables();
    private final double[][] variance = tables();
    private final Position position;
    private final MoveList moves;
    private double valueLoss;
    private double policyLoss;
    private int valueSamples;
    private int policySamples;

    /** Receives each weight that counts towards a sum. */
    private interface WeightSink {
        void add(Table table, int index);
    }

    Fitting(Weights start) {
        position = new Position(SelfPlay.RULES, Variant.FREESTYLE, start);
        moves = new MoveList(position);
        for (Table table : Table.values()) {
            Arrays.setAll(weights[table.ordinal()], index -> start.table(table)[index] / unit(table));
        }
    }

    private static double[][] tables() {
        return Stream.of(Table.values()).map(table -> new double[table.size]).toArray(double[][]::new);
    }

    private static double unit(Table table) {
        return table.name().endsWith("VALUE") ? Weights.VALUE_UNIT * Scores.ODDS_UNIT : Weights.POLICY_UNIT;
    }

    Weights result() {
        return new Weights(Stream.of(Table.values())
                .map(table -> Arrays.stream(weights[table.ordinal()])
                        .mapToInt(weight -> (int) Math.round(weight * unit(table)))
                        .toArray())
                .toArray(int[][]::new));
    }

    /** One pass over the games. Returns the losses, for the log. */
    String epoch(List<SelfPlay> games, double rate) {
        valueLoss = policyLoss = valueSamples = policySamples = 0;
        for (int index = 0; index < games.size(); index++) {
            learnFrom(games.get(index));
            if (index % GAMES_PER_STEP == GAMES_PER_STEP - 1) {
                step(rate * (1 - 0.5 * index / games.size()));
            }
        }
        return String.format(
                "value loss %.4f on %d, policy loss %.4f on %d",
                valueLoss / valueSamples, valueSamples, policyLoss / policySamples, policySamples);
    }

    private void learnFrom(SelfPlay game) {
        TrainingPositions.forEach(game, position, (chance, turn) -> {
            learnValue(chance);
            if (!Scores.isLoss(turn.score())) {
                learnPolicy(turn.best());
            }
        });
    }

    private void learnValue(double target) {
        double predicted = TrainingPositions.sigmoid(sum(this::valueFeatures));
        valueLoss -= target * Math.log(predicted + 1e-12) + (1 - target) * Math.log(1 - predicted + 1e-12);
        valueSamples++;
        valueFeatures((table, index) -> gradient[table.ordinal()][index] += predicted - target);
    }

    private void valueFeatures(WeightSink features) {
        int mover = position.toMove();
        for (int cell = 0; cell < SelfPlay.RULES.rows() * Grid.STRIDE; cell++) {
            for (int waiting = 0; waiting < 2; waiting++) {
                int[] pairs = PAIRS[position.shape(mover ^ waiting, cell)];
                for (int pair = 0; pair < pairs.length && pairs[0] >= Weights.EMPTY_PAIRS; pair++) {
                    if (pairs[pair] >= Weights.EMPTY_PAIRS) {
                        features.add(waiting == 0 ? Table.MOVER_VALUE : Table.OPPONENT_VALUE, pairs[pair]);
                    }
                }
            }
        }
        for (int threat = Threat.OPEN_THREE; threat <= Threat.DOUBLE_FOUR; threat++) {
            for (int waiting = 0; waiting < 2; waiting++) {
                features.add(
                        Table.THREAT_VALUE,
                        Weights.threatValueIndex(
                                waiting, threat, position.threats().count(mover ^ waiting, threat)));
            }
        }
    }

    private void learnPolicy(int chosen) {
        moves.fillWithAllReplies();
        int[] cells = IntStream.concat(
                        IntStream.of(chosen),
                        IntStream.range(0, moves.size()).map(moves::cell).filter(cell -> cell != chosen))
                .toArray();
        double[] odds = Arrays.stream(cells)
                .mapToDouble(cell -> Math.exp(sum(features -> policyFeatures(cell, features))))
                .toArray();
        double total = Arrays.stream(odds).sum();
        policyLoss -= Math.log(odds[0] / total);
        policySamples++;
        for (int rank = 0; rank < cells.length; rank++) {
            double error = odds[rank] / total - (rank == 0 ? 1 : 0);
            policyFeatures(cells[rank], (table, index) -> gradient[table.ordinal()][index] += error);
        }
    }

    private void policyFeatures(int cell, WeightSink features) {
        int mover = position.toMove();
        for (int pair : PAIRS[position.shape(mover, cell)]) {
            features.add(Table.ATTACK_POLICY, pair);
        }
        for (int pair : PAIRS[position.shape(mover ^ 1, cell)]) {
            features.add(Table.DEFENCE_POLICY, pair);
        }
        features.add(
                Table.THREAT_POLICY,
                Weights.threatPolicyIndex(position, cell, position.threats().has(mover ^ 1, Threat.DOUBLE_FOUR)));
        for (int back = 1; back <= 2; back++) {
            int index = Weights.nearnessIndex(back, position.recentMove(back), cell);
            if (index % (Weights.NEAR * Weights.NEAR) != 0) {
                features.add(Table.NEARNESS_POLICY, index);
            }
        }
    }

    private double sum(Consumer<WeightSink> source) {
        double[] sum = {0};
        source.accept((table, index) -> sum[0] += weights[table.ordinal()][index]);
        return sum[0];
    }

    private void step(double rate) {
        for (Table table : Table.values()) {
            int row = table.ordinal();
            double pace = table == Table.MOVER_VALUE || table == Table.OPPONENT_VALUE ? rate / 8 : rate;
            for (int index = 0; index < table.size; index++) {
                double slope = gradient[row][index]
                        + (table.name().startsWith("THREAT") ? THREAT_DECAY * weights[row][index] : 0);
                momentum[row][index] += 0.1 * (slope - momentum[row][index]);
                variance[row][index] += 0.01 * (slope * slope - variance[row][index]);
                weights[row][index] -= pace * momentum[row][index] / (Math.sqrt(variance[row][index]) + 0.05);
                gradient[row][index] = 0;
            }
        }
    }
}
