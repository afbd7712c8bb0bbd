package tictactoe.features.match;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.core.Converters;
import tictactoe.core.Environment;
import tictactoe.core.Launch;
import tictactoe.core.SeedOption;
import tictactoe.core.UsageException;
import tictactoe.core.game.TurnOrder;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.features.boards.BoardOptions;
import tictactoe.features.levels.Levels;
import tictactoe.features.programs.ProgramsFeature;
import tictactoe.features.solve.StatusLine;
import tictactoe.features.swap2.OpeningOption;
import tictactoe.lib.engine.Level;
import tictactoe.lib.gomocup.ProgramPlayer;
import tictactoe.lib.players.Bot;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.lib.players.PlayerException;
import tictactoe.rules.Game;

/** Lets two levels or programs play many games, and prints the score. */
@Command(name = "match")
final class MatchCommand implements Callable<Integer> {
    private static final int INTERRUPTED = 130;

    @Parameters(paramLabel = "A B", hideParamSyntax = true, descriptionKey = "sides")
    List<String> players = List.of();

    @Option(names = "--games", paramLabel = "N", converter = Converters.Counting.class, order = 1)
    int games = 100;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Mixin
    OpeningOption opening = new OpeningOption(board);

    @Mixin
    SeedOption seed;

    @Option(names = "--move-time", paramLabel = "MS", converter = Converters.Counting.class, order = 70)
    int moveMillis = 1_000;

    @Option(names = "--openings", paramLabel = "FILE", converter = Converters.NotEmpty.class, order = 71)
    @Nullable
    String openings;

    @Option(names = "--save", paramLabel = "FILE", converter = Converters.NotEmpty.class, order = 72)
    @Nullable
    String save;

    @Option(names = "--jobs", paramLabel = "N", converter = Converters.Threads.class, order = 73)
    int jobs = 1;

    private final Launch launch;
    private final Environment environment;
    private final Language language;

    MatchCommand(Launch launch) {
        this.launch = launch;
        environment = launch.environment();
        language = launch.language();
        seed = new SeedOption(launch);
    }

    @Override
    public Integer call() throws CommandException {
        MatchConfig config = config();
        try (GamesFile file = save == null ? null : new GamesFile(save);
                GracefulShutdown shutdown = new GracefulShutdown();
                Match match = new Match(config)) {
            for (int job = 0; job < config.jobs(); job++) {
                match.add(player(Side.A));
                match.add(player(Side.B));
            }
            MatchReport report = new MatchReport(match, launch.presenters(), language, environment.out());
            report.begin();
            // The cursor waits at the start of the status, so that the next game's line covers it.
            try (StatusLine status = new StatusLine(environment.err(), () -> report.progress() + " \r")) {
                status.start();
                for (int number = 1; number <= games; number++) {
                    MatchGame played = match.next();
                    if (file != null) {
                        file.add(match, played);
                    }
                    report.add(played);
                }
            } finally {
                shutdown.stopInterrupting();
                report.end();
            }
            return 0;
        } catch (LaunchException e) {
            throw new CommandException("match.no_start", players.get(e.side().ordinal()), e.failure());
        } catch (InterruptedException e) {
            return INTERRUPTED;
        }
    }

    private MatchConfig config() throws CommandException {
        if (players.size() != 2) {
            throw new UsageException("match.usage.two_players", players.size());
        }
        if (!opening.order().equals(TurnOrder.FIXED) && openings != null) {
            throw new UsageException("match.usage.swap2_openings");
        }
        Game start = board.start();
        OpeningOption.requireFits(opening.order(), start);
        if (players.stream().anyMatch(player -> Levels.parse(player).isEmpty())) {
            ProgramsFeature.requireCanPlay(start);
        }
        List<Game> starts = openings == null
                ? List.of()
                : OpeningsFile.read(openings, start, launch.presenters().of(start.rule()));
        return new MatchConfig(start, opening.order(), starts, games, seed.orFromClock(), Math.min(jobs, games));
    }

    private Bot player(Side side) throws LaunchException, InterruptedException {
        String text = players.get(side.ordinal());
        Optional<Level> level = Levels.parse(text);
        try {
            return level.isPresent()
                    ? new LevelPlayer(level.get())
                    : ProgramPlayer.start(text, Duration.ofMillis(moveMillis));
        } catch (PlayerException failure) {
            throw new LaunchException(side, failure);
        }
    }
}
