package tictactoe.features.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.lib.coach.Review.Standing;
import tictactoe.rules.Mark;

/** Who stood better after each move, on one line: as bars, or in words. */
final class Chart {
    private static final String BARS = "▁▂▃▄▅▆▇█";

    /** With its label, the line fits 80 columns. */
    private static final int MAX_BARS = 60;

    /** A side with this chance stands better. */
    private static final double BETTER = 0.65;

    private final Phrases phrases;
    private final List<Standing> standings;
    private final int moves;

    Chart(Phrases phrases, List<Standing> standings) {
        this.phrases = phrases;
        this.standings = standings;
        moves = standings.size() - 1;
    }

    /** One side's chances. A move's bar stands in brackets, or none for 0. In a long game a bar covers several. */
    String bars(Mark side, int bracketed) {
        int movesPerBar = (moves + MAX_BARS - 1) / MAX_BARS;
        StringBuilder bars = new StringBuilder();
        for (int first = 1; first <= moves; first += movesPerBar) {
            int last = Math.min(moves, first + movesPerBar - 1);
            char bar = BARS.charAt((int) Math.ceil(standings.get(last).chanceOf(side) * (BARS.length() - 1) - 0.5));
            bars.append(first <= bracketed && bracketed <= last ? "[" + bar + "]" : bar);
        }
        return phrases.text("coach.chart", side, bars);
    }

    String words() {
        List<String> stretches = new ArrayList<>();
        for (int number = 1; number <= moves; number++) {
            String verdict = verdict(standings.get(number));
            if (number == 1 || !verdict.equals(verdict(standings.get(number - 1)))) {
                stretches.add(phrases.text("coach.chart.from", number, verdict));
            }
        }
        return phrases.text("coach.chart.words", String.join(phrases.text("coach.semicolon"), stretches));
    }

    private String verdict(Standing standing) {
        return Stream.of(Mark.values())
                .filter(mark -> standing.chanceOf(mark) >= BETTER)
                .findFirst()
                .map(mark -> phrases.text(standing.proved() ? "coach.chart.won" : "coach.chart.better", mark))
                .orElse(phrases.text("coach.chart.level"));
    }
}
