package tictactoe.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.coach.Coach;
import tictactoe.console.Labels;
import tictactoe.console.terminal.StatusLine;
import tictactoe.engine.Level;
import tictactoe.engine.Solver;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.storage.Failure;
import tictactoe.storage.Loaded;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Prints the exact value of a position. */
@Command(name = "solve")
final class SolveCommand implements Callable<Integer> {
    private static final int OUT_OF_TIME = 3;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Mixin
    PositionOptions position = new PositionOptions();

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    Duration timeLimit = Duration.ofMinutes(1);

    @Option(names = "--threads", paramLabel = "N", converter = Converters.Threads.class)
    @Nullable
    Integer threads;

    private final Streams streams;
    private final Language language;

    SolveCommand(Streams streams, Language language) {
        this.streams = streams;
        this.language = language;
    }

    @Override
    public Integer call() throws UsageException, Failure {
        Game game = position.playOn(start(), options, language);
        Board board = game.board();
        if (board.outcome().isOver()) {
            streams.out()
                    .line(messages().about("over", board.outcome()) + "\n"
                            + messages().get("effort", 0, 0));
            return 0;
        }
        long start = System.nanoTime();
        Solver.Threads team = threads == null ? Solver.Threads.allForALongProof() : Solver.Threads.exactly(threads);
        Solver solver = new Solver(board, timeLimit, team);
        Optional<Proof> solution;
        try (StatusLine status = new StatusLine(streams.err(), () -> progress(solver, start))) {
            status.start();
            solution = solver.solve();
        }
        String effort = messages().get("effort", solver.nodes(), millisSince(start));
        Labels labels = new Labels(position.notation(options), game.rules());
        streams.out()
                .line(solution.map(found -> proved(found, labels)).orElseGet(() -> unknown(board, solver, labels))
                        + "\n" + effort);
        return solution.isPresent() ? 0 : OUT_OF_TIME;
    }

    /** A file's notes go to standard error, so that the answer stays the first line. A resignation is left out. */
    private Game start() throws UsageException, Failure {
        Round unused = new Round(Game.start(Rules.of(3, 3)), 0, 1, Level.RANDOM, Seating.TWO_PEOPLE);
        Optional<Loaded> loaded = position.load(options, unused, language);
        if (loaded.isEmpty()) {
            return options.start(language);
        }
        Game game = loaded.get().round().game();
        loaded.get().notes().forEach(streams.err()::line);
        options.unusedIn(game, language).forEach(streams.err()::line);
        return Game.from(game.board());
    }

    private String progress(Solver solver, long start) {
        String key = solver.share() > 0 ? "progress.share" : "progress";
        return messages().get(key, solver.nodes(), millisSince(start) / 1000, percent(solver));
    }

    private String proved(Proof solution, Labels labels) {
        return messages().about("value", solution.outcome()) + "\n"
                + messages().get("move", labels.cell(solution.move()));
    }

    private String unknown(Board board, Solver solver, Labels labels) {
        return messages().get(solver.isADrawInReach() ? "unknown" : "unknown.wide")
                + "\n" + messages().get("guess", labels.cell(Coach.guess(board)))
                + (solver.share() > 0 ? "\n" + messages().get("share", percent(solver)) : "");
    }

    /** Rounded down, so that an unfinished proof never shows 100. */
    private static String percent(Solver solver) {
        return BigDecimal.valueOf((long) (solver.share() * 10_000), 2).toPlainString();
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }

    private Messages messages() {
        return language.messages("solve");
    }
}
