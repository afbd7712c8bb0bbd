package tictactoe.cli;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.console.Labels;
import tictactoe.engine.Level;
import tictactoe.engine.Solver;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.storage.Failure;
import tictactoe.storage.Loaded;
import tictactoe.text.Language;

/** Prints the exact value of a position. */
@Command(name = "solve")
final class SolveCommand implements Program {
    private static final int OUT_OF_TIME = 3;

    static final class ThreadCount extends Converters.Range {
        ThreadCount() {
            super(1, 64);
        }
    }

    @Mixin
    BoardOptions options = new BoardOptions();

    @Mixin
    PositionOptions position = new PositionOptions();

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    Duration timeLimit = Duration.ofMinutes(1);

    @Option(names = "--threads", paramLabel = "N", converter = ThreadCount.class)
    @Nullable
    Integer threads;

    @Override
    public int run(Streams streams, Language language) throws UsageError, Failure {
        Game game = position.playOn(start(streams, language), options, language);
        Labels labels = new Labels(position.notation(options), game.rules());
        Solver.Threads team = threads == null ? Solver.Threads.allForALongProof() : Solver.Threads.exactly(threads);
        Solving solving = new Solving(language.messages("solve"), labels, streams);
        return solving.run(game.board(), timeLimit, team) ? 0 : OUT_OF_TIME;
    }

    /** A file's notes go to standard error, so that the answer stays the first line. A resignation is left out. */
    private Game start(Streams streams, Language language) throws UsageError, Failure {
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
}
