package tictactoe.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tictactoe.lib.coach.Analyser;
import tictactoe.lib.engine.NodeLimit;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Sets the chances that the coach gives on 15x15 against the results of the engine's games with itself. */
final class Calibration {
    private static final Rules RULES = Rules.of(15, 15);
    private static final int BANDS = 10;

    private record Forecast(Mark mark, double chance) {}

    private record Sample(double chance, double result) {}

    private Calibration() {}

    /** Plays GAMES games from SEED. */
    public static void main(String[] args) {
        long seed = Long.parseLong(args[1]);
        List<Sample> samples = IntStream.range(0, Integer.parseInt(args[0]))
                .parallel()
                .mapToObj(game -> play(new Random(seed * 1_000_003 + game * 7919L)))
                .flatMap(List::stream)
                .toList();
        for (int band = 0; band < BANDS; band++) {
            int wanted = band;
            List<Sample> inBand = samples.stream()
                    .filter(sample -> (int) (sample.chance() * BANDS) == wanted)
                    .toList();
            System.out.printf(
                    "| %d to %d %% | %d | %.0f %% | %.0f %% |%n",
                    band * 100 / BANDS,
                    (band + 1) * 100 / BANDS,
                    inBand.size(),
                    100 * inBand.stream().mapToDouble(Sample::chance).average().orElse(0),
                    100 * inBand.stream().mapToDouble(Sample::result).average().orElse(0));
        }
        System.out.printf("The best fit multiplies Analyser.ODDS_UNIT by %.2f%n", bestStretch(samples));
    }

    private static List<Sample> play(Random random) {
        Board board = Board.init(RULES);
        for (int marks = 2 + random.nextInt(5); board.markCount() < marks; ) {
            Cell cell = new Cell(random.nextInt(4, 13), random.nextInt(4, 13));
            board = board.isFree(cell) ? board.play(cell) : board;
        }
        Analyser analyser = Analyser.of(board);
        List<Forecast> forecasts = new ArrayList<>();
        while (!board.outcome().isOver()) {
            Analyser.Guess guess = analyser.guess(board, NodeLimit.SMALL);
            forecasts.add(new Forecast(board.toMove(), guess.chance()));
            board = board.after(guess.move());
        }
        Board end = board;
        return forecasts.stream()
                .map(forecast -> new Sample(forecast.chance(), Analyser.shareOf(forecast.mark(), end.outcome())))
                .toList();
    }

    private static double bestStretch(List<Sample> samples) {
        double best = 1;
        for (double stretch = 0.5; stretch < 3; stretch += 0.05) {
            best = error(samples, stretch) < error(samples, best) ? stretch : best;
        }
        return best;
    }

    /** The squared error, without the chances that were cut off at either end. */
    private static double error(List<Sample> samples, double stretch) {
        return samples.stream()
                .filter(sample -> Math.abs(sample.chance() - 0.5) < Analyser.MAX_CHANCE - 0.501)
                .mapToDouble(sample ->
                        Math.pow(sample.result() - 1 / (1 + Math.pow(1 / sample.chance() - 1, 1 / stretch)), 2))
                .sum();
    }
}
