package tictactoe.features.solve;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.Environment;
import tictactoe.core.Launch;
import tictactoe.core.MovesOption;
import tictactoe.core.board.Labels;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.core.text.TypedText;
import tictactoe.features.boards.BoardOptions;
import tictactoe.features.boards.NotationOption;
import tictactoe.features.saves.LoadOption;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.engine.Solver;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;

/** Prints the exact value of a position. */
@Command(name = "solve")
final class SolveCommand implements Callable<Integer> {
    private static final int OUT_OF_TIME = 3;

    /** The line of a win that was proved at the last moment still gets this long. */
    private static final Duration MIN_LINE_TIME = Duration.ofSeconds(2);

    static final class Seconds implements ITypeConverter<Duration> {
        private static final double MAX = 1e9;

        @Override
        public Duration convert(String text) {
            String number = TypedText.normalize(text);
            Converters.require(number.matches("\\d*\\.?\\d+") && Double.parseDouble(number) > 0);
            return Duration.ofNanos((long) (Math.min(Double.parseDouble(number), MAX) * 1e9));
        }
    }

    @Mixin
    BoardOptions options = new BoardOptions();

    @Mixin
    MovesOption moves = new MovesOption();

    @Mixin
    LoadOption load = new LoadOption(options);

    @Mixin
    NotationOption notation = new NotationOption();

    @Option(names = "--time-limit", paramLabel = "SECONDS", converter = Seconds.class, order = 70)
    Duration timeLimit = Duration.ofMinutes(1);

    @Option(names = "--threads", paramLabel = "N", converter = Converters.Threads.class, order = 71)
    @Nullable
    Integer threads;

    private final Launch launch;
    private final Environment environment;
    private final Language language;

    SolveCommand(Launch launch) {
        this.launch = launch;
        environment = launch.environment();
        language = launch.language();
    }

    @Override
    public Integer call() throws CommandException {
        Game game = moves.playOn(start(), launch);
        Board board = game.board();
        if (board.outcome().isOver()) {
            environment
                    .out()
                    .line(language.about("solve.over", board.outcome()) + "\n" + language.text("solve.effort", 0, 0));
            return 0;
        }
        long start = System.nanoTime();
        Solver.Threads team = threads == null ? Solver.Threads.allForALongProof() : Solver.Threads.exactly(threads);
        Solver solver = Solver.of(board, timeLimit, team);
        Labels labels = new Labels(language, launch.notation(), game.rules());
        Optional<String> answer;
        try (StatusLine status = new StatusLine(environment.err(), () -> progress(solver, start))) {
            status.start();
            answer = solver.solve().map(proof -> proved(proof, labels) + bestLine(proof, solver, labels, start));
        }
        String effort = language.text("solve.effort", solver.nodes(), millisSince(start));
        environment.out().line(answer.orElseGet(() -> unknown(board, solver, labels)) + "\n" + effort);
        return answer.isPresent() ? 0 : OUT_OF_TIME;
    }

    /** A file's notes go to standard error, so that the answer stays the first line. A resignation is left out. */
    private Game start() throws CommandException {
        Optional<LoadedGame> loaded = load.read(0, launch.presenters().rules());
        boolean lettered =
                loaded.filter(file -> file.round().usesLetterNotation()).isPresent();
        launch.setNotation(notation.orUsual(launch.presenters().of(options.rule()), lettered));
        if (loaded.isEmpty()) {
            return options.start();
        }
        Game game = loaded.get().round().game();
        loaded.get().notes(language).forEach(environment.err()::line);
        if (options.isOtherRule(game)) {
            environment.err().line(language.text("saves.unused", "--rule"));
        }
        return Game.from(game.board());
    }

    private String progress(Solver solver, long start) {
        String key = solver.share() > 0 ? "solve.progress.share" : "solve.progress";
        return language.text(key, solver.nodes(), millisSince(start) / 1000, percent(solver));
    }

    private String proved(Proof solution, Labels labels) {
        return language.about("solve.value", solution.outcome()) + "\n"
                + language.text("solve.move", labels.cell(solution.move()));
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
                        .map(line -> language.text("solve.line", line))
                        .orElse(language.text("solve.line.unknown"));
    }

    private String unknown(Board board, Solver solver, Labels labels) {
        return language.text(solver.isADrawInReach() ? "solve.unknown" : "solve.unknown.wide")
                + "\n" + language.text("solve.guess", labels.cell(Coach.guess(board)))
                + (solver.share() > 0 ? "\n" + language.text("solve.share", percent(solver)) : "");
    }

    /** Rounded down, so that an unfinished proof never shows 100. */
    private static String percent(Solver solver) {
        return BigDecimal.valueOf((long) (solver.share() * 10_000), 2).toPlainString();
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
