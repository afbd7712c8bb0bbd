package tictactoe.tools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tictactoe.lib.engine.network.FeatureList;
import tictactoe.lib.engine.network.MoveFeatures;
import tictactoe.lib.engine.network.ShapeFeatures;
import tictactoe.lib.engine.network.ValueFeatures;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.rules.Board;

/**
 * One thing for a network to learn: a position's chance, or which of its moves was the best.
 *
 * @param inputs the position's, or each move's: stored rows, each with its count in the low {@link #COUNT_BITS}
 * @param targets the probability that each input's output should give
 */
@SuppressWarnings("ArrayRecordComponent")
record Example(int[][] inputs, float[] targets) {
    static final int COUNT_BITS = 12;

    static List<Example> ofValues(SelfPlay game) {
        Position position = Position.of(Board.init(SelfPlay.RULES, game.variant()));
        FeatureList features = new FeatureList();
        List<Example> examples = new ArrayList<>();
        TrainingPositions.forEach(game, position, (chance, turn) -> {
            features.clear();
            ValueFeatures.addAll(position, features);
            examples.add(new Example(new int[][] {counted(features)}, new float[] {(float) chance}));
        });
        return examples;
    }

    static List<Example> ofMoves(SelfPlay game) {
        Position position = Position.of(Board.init(SelfPlay.RULES, game.variant()));
        MoveFeatures seen = new MoveFeatures(position);
        MoveList moves = new MoveList(position);
        List<Example> examples = new ArrayList<>();
        TrainingPositions.forEach(game, position, (chance, turn) -> {
            moves.fillForRoot();
            List<Integer> shortlist = IntStream.range(0, Math.min(Evaluator.SHORTLIST, moves.size()))
                    .mapToObj(moves::cell)
                    .toList();
            if (!Scores.isLoss(turn.score()) && shortlist.size() > 1 && shortlist.contains(turn.best())) {
                examples.add(choice(seen, shortlist, turn.best()));
            }
        });
        return examples;
    }

    private static Example choice(MoveFeatures seen, List<Integer> cells, int best) {
        FeatureList shared = new FeatureList();
        seen.addShared(shared);
        int[][] inputs = new int[cells.size()][];
        FeatureList own = new FeatureList();
        for (int rank = 0; rank < inputs.length; rank++) {
            own.clear();
            seen.addOwn(cells.get(rank), own);
            inputs[rank] = counted(shared, own);
        }
        float[] targets = new float[inputs.length];
        targets[cells.indexOf(best)] = 1;
        return new Example(inputs, targets);
    }

    private static int[] counted(FeatureList... lists) {
        FeatureList parts = new FeatureList();
        for (FeatureList features : lists) {
            for (int index = 0; index < features.size(); index++) {
                ShapeFeatures.addParts(features.get(index), parts);
            }
        }
        int[] rows = new int[parts.size()];
        Arrays.setAll(rows, index -> parts.get(index) - ShapeFeatures.SUMMED);
        Arrays.sort(rows);
        int size = 0;
        for (int row : rows) {
            if (size == 0 || rows[size - 1] >> COUNT_BITS != row) {
                rows[size++] = row << COUNT_BITS;
            }
            rows[size - 1]++;
        }
        return Arrays.copyOf(rows, size);
    }
}
