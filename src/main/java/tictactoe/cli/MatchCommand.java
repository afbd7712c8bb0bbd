package tictactoe.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.console.input.Words;
import tictactoe.console.terminal.StatusLine;
import tictactoe.engine.Level;
import tictactoe.match.Entrant;
import tictactoe.match.GamesFile;
import tictactoe.match.Match;
import tictactoe.match.NoStart;
import tictactoe.match.OpeningsFile;
import tictactoe.match.Report;
import tictactoe.match.Terms;
import tictactoe.rules.Game;
import tictactoe.storage.Failure;
import tictactoe.text.Language;

/** Lets two levels or programs play many games, and prints the score. */
@Command(name = "match")
final class MatchCommand implements Program {
    private static final int INTERRUPTED = 130;

    static final class Jobs extends Converters.Range {
        Jobs() {
            super(1, 64);
        }
    }

    @Parameters(paramLabel = "A B", hideParamSyntax = true, descriptionKey = "sides")
    List<String> players = List.of();

    @Option(names = "--games", paramLabel = "N", converter = Converters.Counting.class)
    int games = 100;

    @Mixin
    BoardOptions board = new BoardOptions();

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

    @Option(names = "--jobs", paramLabel = "N", converter = Jobs.class)
    int jobs = 1;

    @Override
    public int run(Streams streams, Language language) throws UsageError, Failure {
        Terms terms = terms(language);
        Optional<GamesFile> file = save == null ? Optional.empty() : Optional.of(new GamesFile(save, language));
        try (ShutdownGrace grace = new ShutdownGrace();
                Match match = Match.open(terms)) {
            Report report = new Report(match, language, streams.out());
            report.begin();
            // The cursor waits at the start of the status, so that the next game's line covers it.
            try (StatusLine status = new StatusLine(streams.err(), () -> report.progress() + " \r")) {
                status.start();
                match.play(played -> {
                    file.ifPresent(games -> games.add(match, played));
                    report.add(played);
                });
            } finally {
                grace.beginTidying();
                finish(report, file);
            }
            return 0;
        } catch (NoStart e) {
            throw new Failure(language.messages("match")
                    .get("no_start", e.command(), e.failure().describe(language)));
        } catch (InterruptedException e) {
            return INTERRUPTED;
        }
    }

    /** The score is printed even if the games cannot be saved, and the other way round. */
    private static void finish(Report report, Optional<GamesFile> file) throws Failure {
        try {
            report.end();
        } finally {
            if (file.isPresent()) {
                file.get().write();
            }
        }
    }

    private Terms terms(Language language) throws UsageError, Failure {
        if (players.size() != 2) {
            throw new UsageError(language, "two_players", players.size());
        }
        Game start = board.start(language);
        return new Terms(
                entrant(players.get(0)),
                entrant(players.get(1)),
                start,
                openings == null ? List.of() : OpeningsFile.read(openings, start, language),
                games,
                seed.orFromClock(),
                Duration.ofMillis(moveMillis),
                jobs);
    }

    private static Entrant entrant(String text) {
        return Words.parse(Level.values(), text)
                .<Entrant>map(Entrant.OfLevel::new)
                .orElse(new Entrant.OfCommand(text));
    }
}
