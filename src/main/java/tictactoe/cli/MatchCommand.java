package tictactoe.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.app.Words;
import tictactoe.engine.Level;
import tictactoe.game.LevelPlayer;
import tictactoe.game.Player;
import tictactoe.game.PlayerException;
import tictactoe.gomocup.ProgramPlayer;
import tictactoe.match.GamesFile;
import tictactoe.match.LaunchException;
import tictactoe.match.Match;
import tictactoe.match.MatchConfig;
import tictactoe.match.MatchGame;
import tictactoe.match.MatchReport;
import tictactoe.match.OpeningsFile;
import tictactoe.match.Side;
import tictactoe.rules.Game;
import tictactoe.storage.StorageException;
import tictactoe.text.Language;
import tictactoe.ui.terminal.StatusLine;

/** Lets two levels or programs play many games, and prints the score. */
@Command(name = "match")
final class MatchCommand implements Callable<Integer> {
    private static final int INTERRUPTED = 130;

    @Parameters(paramLabel = "A B", hideParamSyntax = true, descriptionKey = "sides")
    List<String> players = List.of();

    @Option(names = "--games", paramLabel = "N", converter = Converters.Counting.class)
    int games = 100;

    @Mixin
    BoardOptions board = new BoardOptions();

    @Mixin
    OpeningOption opening = new OpeningOption();

    @Mixin
    SeedOption seed = new SeedOption();

    @Option(names = "--move-time", paramLabel = "MS", converter = Converters.Counting.class)
    int moveMillis = 1_000;

    @Option(names = "--openings", paramLabel = "FILE", converter = Converters.NotEmpty.class)
    @Nullable
    String openings;

    @Option(names = "--save", paramLabel = "FILE", converter = Converters.NotEmpty.class)
    @Nullable
    String save;

    @Option(names = "--jobs", paramLabel = "N", converter = Converters.Threads.class)
    int jobs = 1;

    private final Environment environment;
    private final Language language;

    MatchCommand(Environment environment, Language language) {
        this.environment = environment;
        this.language = language;
    }

    @Override
    public Integer call() throws UsageException, StorageException {
        MatchConfig config = config();
        try (GamesFile file = save == null ? null : new GamesFile(save);
                GracefulShutdown shutdown = new GracefulShutdown();
                Match match = new Match(config)) {
            for (int job = 0; job < config.jobs(); job++) {
                match.add(player(Side.A));
                match.add(player(Side.B));
            }
            MatchReport report = new MatchReport(match, language, environment.out());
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
            throw new StorageException("match", "no_start", players.get(e.side().ordinal()), e.describe(language));
        } catch (InterruptedException e) {
            return INTERRUPTED;
        }
    }

    private MatchConfig config() throws UsageException, StorageException {
        if (players.size() != 2) {
            throw new UsageException(language, "two_players", players.size());
        }
        if (opening.swap2().isOn() && openings != null) {
            throw new UsageException(language, "swap2_openings");
        }
        Game start = opening.start(board, language);
        if (players.stream()
                .anyMatch(player -> Words.parse(Level.values(), player).isEmpty())) {
            BoardOptions.requireProgramCanPlay(start, language);
        }
        List<Game> starts = openings == null ? List.of() : OpeningsFile.read(openings, start);
        return new MatchConfig(start, opening.swap2(), starts, games, seed.orFromClock(), Math.min(jobs, games));
    }

    private Player player(Side side) throws LaunchException, InterruptedException {
        String text = players.get(side.ordinal());
        Optional<Level> level = Words.parse(Level.values(), text);
        try {
            return level.isPresent()
                    ? new LevelPlayer(level.get())
                    : ProgramPlayer.start(text, Duration.ofMillis(moveMillis));
        } catch (PlayerException failure) {
            throw new LaunchException(side, failure);
        }
    }
}
