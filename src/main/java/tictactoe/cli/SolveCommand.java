package tictactoe.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.app.Labels;
import tictactoe.coach.Coach;
import tictactoe.engine.Level;
import tictactoe.engine.Solver;
import tictactoe.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;
import tictactoe.storage.LoadedGame;
import tictactoe.storage.StorageException;
import tictactoe.text.Language;
import tictactoe.text.Messages;
import tictactoe.ui.terminal.StatusLine;

/** Prints the exact value of a position. */
@Command(name = "solve")
final class SolveCommand implements Callable<Integer> {
    private static final int OUT_OF_TIME = 3;

    /** The line of a win that was proved at the last moment still gets this long. */
    private static final Duration MIN_LINE_TIME = Duration.ofSeconds(2);

    @Mixin
    BoardOptions options = new BoardOptions();

    @Mixin
    PositionOptions position = new PositionOptions();

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    Duration timeLimit = Duration.ofMinutes(1);

    @Option(names = "--threads", paramLabel = "N", converter = Converters.Threads.class)
    @Nullable
    Integer threads;

    private final Environment environment;
    private final Language language;

    SolveCommand(Environment environment, Language language) {
        this.environment = environment;
        this.language = language;
    }

    @Override
    public Integer call() throws UsageException, StorageException {
        Game game = position.playOn(start(), options, language);
        Board board = game.board();
        if (board.outcome().isOver()) {
            environment
                    .out()
                    .line(messages().about("over", board.outcome()) + "\n"
                            + messages().get("effort", 0, 0));
            return 0;
        }
        if (board.rule().isTwist()) {
            return new TwistSolving(environment, messages(), position.notation(options), board).run(timeLimit)
                    ? 0
                    : OUT_OF_TIME;
        }
        long start = System.nanoTime();
        Solver.Threads team = threads == null ? Solver.Threads.allForALongProof() : Solver.Threads.exactly(threads);
        Solver solver = new Solver(board, timeLimit, team);
        Labels labels = new Labels(position.notation(options), game.rules());
        Optional<String> answer;
        try (StatusLine status = new StatusLine(environment.err(), () -> progress(solver, start))) {
            status.start();
            answer = solver.solve().map(proof -> proved(proof, labels) + bestLine(proof, solver, labels, start));
        }
        String effort = messages().get("effort", solver.nodes(), millisSince(start));
        environment.out().line(answer.orElseGet(() -> unknown(board, solver, labels)) + "\n" + effort);
        return answer.isPresent() ? 0 : OUT_OF_TIME;
    }

    /** A file's notes go to standard error, so that the answer stays the first line. A resignation is left out. */
    private Game start() throws UsageException, StorageException {
        Optional<LoadedGame> loaded = position.load(options, 0, Level.RANDOM, language);
        if (loaded.isEmpty()) {
            return options.start(language);
        }
        Game game = loaded.get().round().game();
        loaded.get().notes(language).forEach(environment.err()::line);
        options.unusedIn(game, language).forEach(environment.err()::line);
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

    /** A further line of output for a win, and nothing for a draw. */
    private String bestLine(Proof solution, Solver solver, Labels labels, long start) {
        if (solution.outcome() == Outcome.DRAW) {
            return "";
        }
        Duration left = timeLimit.minusMillis(millisSince(start));
        return "\n"
                + solver.line(solution, left.compareTo(MIN_LINE_TIME) > 0 ? left : MIN_LINE_TIME)
                        .map(line -> line.stream()
                                .map(cell -> labels.notation().listed(cell, labels.rules()))
                                .collect(Collectors.joining(" ")))
                        .map(moves -> messages().get("line", moves))
                        .orElse(messages().get("line.unknown"));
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
